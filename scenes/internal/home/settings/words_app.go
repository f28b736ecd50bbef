//go:build android || ios

package settings

func init() {
	profileNote = "Your progress, replays and tournament are kept on this device. Export shares them as a file, and Import lets you pick one."
}
