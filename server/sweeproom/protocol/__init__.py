"""Everything that crosses the wire, as structs, and how it is read and written."""
