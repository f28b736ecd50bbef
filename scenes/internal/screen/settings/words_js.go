package settings

func init() {
	profileNote.Text = "Your profile is kept in this browser, and goes if you clear its site data. Export downloads a copy, and Import loads one."
	restartNote.Text = "The page can be transparent from the next time that you load it."
}
