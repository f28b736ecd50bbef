package settings

func init() {
	profileNote.Text = "Your progress, replays and tournament are kept in this browser, which may erase them. Export downloads them all, and Import loads them."
	restartNote.Text = "The page can be transparent from the next time that you load it."
}
