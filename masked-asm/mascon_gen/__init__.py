"""The generator of the masked assembly back ends."""
