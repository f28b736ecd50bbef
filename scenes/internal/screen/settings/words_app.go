//go:build android || ios

package settings

func init() {
	profileNote.Text = "Your profile is kept on this device. Export shares a copy with another app, and Import lets you pick one."
}
