"""Workbooks as a spreadsheet program saves them, from rows of typed values by the name of their sheet."""

import csv
import io
import re
from datetime import date, datetime
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile

from xlsxwriter import Workbook

from cardsapp.storage.decoding import decode

_ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"
_NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)


def opened(path):
    """The rows of a CSV file, typed as a spreadsheet types them."""
    text = decode(path.read_bytes())
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=";" if ";" in text else ",")
    return [list(map(_typed, row)) for row in rows]


def _typed(text):
    for form in ("%Y-%m-%d", "%d.%m.%Y", "%m/%d/%Y", "%m/%d/%Y %H:%M:%S"):
        try:
            return datetime.strptime(text, form)
        except ValueError:
            continue
    if re.fullmatch(r"-?\d+([.,]\d+)?", text):
        return float(text.replace(",", "."))
    return {"TRUE": True, "FALSE": False}.get(text, text)


def xlsx(**sheets):
    output = io.BytesIO()
    with Workbook(output, {"in_memory": True, "default_date_format": "dd.mm.yyyy"}) as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for line, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                for column, cell in enumerate(row):  # a pair is a value and its number format
                    value, form = cell if isinstance(cell, tuple) else (cell, None)
                    sheet.write(line, column, value, form and workbook.add_format({"num_format": form}))
    return output.getvalue()


def ods(**sheets):
    tables = (
        f"<table:table table:name={quoteattr(name)}>{''.join(map(_ods_row, rows))}"
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row></table:table>'
        for name, rows in sheets.items()
    )
    return ods_of("".join(tables))


def ods_of(tables):
    output = io.BytesIO()
    with ZipFile(output, "w") as archive:
        archive.writestr("mimetype", _ODS_TYPE)
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {_NAMESPACES}><office:body><office:spreadsheet>{tables}"
            "</office:spreadsheet></office:body></office:document-content>",
            ZIP_DEFLATED,
        )
    return output.getvalue()


def _ods_row(row):
    return f"<table:table-row>{''.join(map(_ods_cell, row or ['']))}</table:table-row>"


def _ods_cell(value):
    if value == "":
        return "<table:table-cell/>"
    if isinstance(value, bool):
        typed = f'"boolean" office:boolean-value="{str(value).lower()}"'
    elif isinstance(value, date):
        typed = f'"date" office:date-value="{value.isoformat()}"'
    else:
        typed = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    text = f"<text:p>{escape(str(value))}</text:p>"
    return f"<table:table-cell office:value-type={typed}>{text}</table:table-cell>"
