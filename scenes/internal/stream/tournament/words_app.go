//go:build android || ios

package tournament

func init() {
	lobbyHelp = "Copy your chat and paste it here, or load its log. Every King code in it is entered. Viewers copy their codes from Sparring."
}
