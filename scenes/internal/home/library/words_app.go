//go:build android || ios

package library

func init() {
	noReplays = "Your latest 500 games are kept here, and all that you star. To watch somebody else’s, open its link or paste its code."
}
