"""The expedition: setting out, the draft, the map, the choices and the end of a run."""
