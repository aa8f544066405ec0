from brillig.cli import main

main(prog_name="brillig")
