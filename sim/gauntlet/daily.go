package gauntlet

import "throne/sim/dice"

// dailyMark is the top of a daily run's seed, so that a code shows which day it answers.
// It is the mark of the other daily challenges, with a mode of its own.
const dailyMark dice.Seed = 0xDA11_7E57<<32 | 0x80<<24

const dayMask = 1<<24 - 1

// Daily returns the run that everybody plays on a day, counted from 1 January 1970 in UTC.
func Daily(day int32) Setup { return Setup{Seed: dailyMark | dice.Seed(day)&dayMask, Height: 1} }

// Day returns the day whose daily run this is, and whether it is one. A race is not.
func (s Setup) Day() (int32, bool) {
	day := int32(s.Seed & dayMask)
	return day, s == Daily(day)
}
