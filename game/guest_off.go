//go:build !ebitenginevmguest

package game

const isGuest = false
