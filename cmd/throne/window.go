package main

// windowCommands holds the commands that need a display.
type windowCommands struct{}
