"""The campaign: ten chapters of ten mages."""
