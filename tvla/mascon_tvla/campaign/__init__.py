"""From opened inputs to sums: groups, runs and markers, summed here or on a cluster."""
