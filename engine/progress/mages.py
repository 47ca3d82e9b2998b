"""The names of the campaign's 100 mages. A row is a chapter, and its last name is the boss."""

_CHAPTERS = (
    "Pim Odda Tobbin Merle Jorun Hesper Wendel Runa Corvin Aldemar",
    "Sindri Embla Brandt Fiamma Kokel Azara Tizian Pyrrha Scorren Ignar",
    "Nilo Marisa Tjark Ondra Lachlan Perla Fjorn Sirrah Kelvo Nerissa",
    "Fips Aurelie Zefiro Wenke Boras Livia Tamino Skadi Cirrus Aeolan",
    "Mosk Tilia Gorm Petrana Ulmar Hedda Basalk Jaspis Eibhe Thurgrim",
    "Vesper Quirin Nocta Ansgar Isolde Mordek Sabeth Lazlo Yrsa Umbriel",
    "Cendra Vulko Rubina Kaldor Sefira Drakan Ashka Helior Brenna Surtan",
    "Isbjorn Thalassa Murin Coralie Nivor Sedna Abyron Glacia Triton Okeana",
    "Volta Sturmin Halcyone Raiko Nimbra Tarannis Elektra Vayun Sirocca Fulgora",
    "Onyra Krag Beryll Tellus Obsidia Granok Smaragda Orogen Adamanta Terramor",
)

MAGE_NAMES = tuple(name for chapter in _CHAPTERS for name in chapter.split())
