//go:build ebitenginevmguest

package game

// isGuest is set in a build that another process drives, and so needs no display.
const isGuest = true
