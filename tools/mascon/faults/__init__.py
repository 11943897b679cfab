"""Single faults in the library's keyed calls, simulated on an emulator."""
