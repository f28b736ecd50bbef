//go:build android || ios

package library

func init() {
	noReplays.Text = "Every game that you finish is kept here. To watch somebody else’s, open its link or paste its code."
}
