"""What only `sweeproom serve` needs: uvicorn's classes, and the tuning of the process."""
