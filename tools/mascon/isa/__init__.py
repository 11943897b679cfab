"""What the bits of an instruction mean. What it does is for each user of this to say."""
