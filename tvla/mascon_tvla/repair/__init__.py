"""What can be done to traces before the test: leaving some out, filtering, and lining them up."""
