package replay

import "testing"

// pinnedRuns are a loss, one at the last height, and a race that is won. They must verify on
// every architecture, and in every later version.
var pinnedRuns = []struct{ hash, summary, code string }{
	{
		"16ae26bcdf9a755f", "Ivo falls to Lanternjaw in bout 8 of 12, at height 1",
		"throne1g040g000000000001vyd7aqr00023ge9w9s25r19r74y40q0510w3jeje89e3ge9t4scm4jawbw2gee1s7czh2pa4bg2kge9v24k5jfs6b564cq044rw3j4as7d25r2hr74x5re1s7he2ce1s1614s68u9",
	},
	{
		"92345dea4787b7b1", "Ulric falls to Alaric in bout 3 of 12, at height 10",
		"throne1g04500000000000028y3vfc800420je1s7gz5r11r74x5r11r74f0ryar0u9",
	},
	{
		"7ff1e8e0d1b55a30", "Ivo wins the Gauntlet at height 1, with 1 crown left",
		"throne1g040g000000000001t6tnmc22004060000m1g8084085g000000060000000022030000a0r5042042se0000003020000005101g00070c3021024wq065j885g2010g0000829r74y40h2w0rw3jf1ybg23ge9t25cmwj2w70wkr9js9d4nrq8470wkpgtw0rw3jejw0gw3jf9z89e3ge9x8h1nrqr470wktgj4bg2kge9x8de08e1s7d15re1s92m1npgu9",
	},
}

func TestPinnedRunsVerify(t *testing.T) {
	for _, pinned := range pinnedRuns {
		r, err := ReadGauntlet([]byte(pinned.code))
		if err != nil {
			t.Fatalf("%s: %v", pinned.summary, err)
		}
		if r.Hash().String() != pinned.hash || r.Summary() != pinned.summary {
			t.Errorf("got %s, %q; want %s, %q", r.Hash(), r.Summary(), pinned.hash, pinned.summary)
		}
	}
}
