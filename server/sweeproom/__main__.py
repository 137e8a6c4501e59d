from sweeproom.cli import main

main(prog_name="sweeproom")
