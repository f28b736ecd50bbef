package duel

import (
	"fmt"
	"slices"
)

// Element gives a King a birth buff and a place on the wheel.
type Element uint8

// The elements.
const (
	Fire Element = iota
	Water
	Grass
	Light
	Dark
	ElementCount
)

var elementIDs = [ElementCount]string{"fire", "water", "grass", "light", "dark"}

var wheel = [ElementCount][ElementCount]bool{
	Fire:  {Grass: true},
	Water: {Fire: true},
	Grass: {Water: true},
	Light: {Dark: true},
	Dark:  {Fire: true, Water: true, Grass: true},
}

// Beats reports whether the wheel favours e against foe.
func (e Element) Beats(foe Element) bool { return wheel[e][foe] }

// String returns the element's id, such as "fire".
func (e Element) String() string { return elementIDs[e] }

// Name returns the element as a player reads it, such as "Fire".
func (e Element) Name() string {
	return [ElementCount]string{"Fire", "Water", "Grass", "Light", "Dark"}[e]
}

// MarshalText implements [encoding.TextMarshaler].
func (e Element) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (e *Element) UnmarshalText(text []byte) error {
	return lookUp(e, "element", elementIDs[:], text)
}

// lookUp sets *value to the position of text among ids.
func lookUp[T ~uint8](value *T, what string, ids []string, text []byte) error {
	i := slices.Index(ids, string(text))
	if i < 0 {
		return fmt.Errorf("there is no %s %q", what, text)
	}
	*value = T(i)
	return nil
}
