package settings

func init() {
	profileNote = "Your progress, replays and tournament are kept in this browser, which may erase them. Export downloads them all, and Import loads them."
	restartNote = "The page can be transparent from the next time that you load it."
}
