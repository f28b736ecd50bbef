package rulefile

import (
	"bytes"
	"fmt"
	"slices"

	"throne/sim/duel"
)

const preamble = `# A rule set for Throne Duel. Change any number within the range beside it.
# A line that you delete keeps the base's number. To measure the result:
#   throne duel balance --rules FILE
`

// Write returns the shortest file that [Read] turns back into r.
func Write(r *duel.Rules) []byte { return write(r, differences(r, baseOf(r)), false) }

// Template returns r as a file to start from: every number, with its range and
// each relic's text in comments.
func Template(r *duel.Rules) []byte { return append([]byte(preamble), write(r, r.Dials(), true)...) }

func write(r *duel.Rules, dials []duel.Dial, commented bool) []byte {
	var file bytes.Buffer
	line := func(text, comment string) {
		if commented && comment != "" {
			text = fmt.Sprintf("%-30s # %s", text, comment)
		}
		file.WriteString(text + "\n")
	}
	name := r.Name()
	if IsBuiltIn(r) {
		name = "My " + name
	}
	fmt.Fprintf(&file, "format: %d\nname: %q\nbase: %s\n", format, name, baseOf(r).Name())
	var last duel.RelicID
	for i, d := range dials {
		indent := "    "
		switch {
		case d.Relic == duel.NoRelic:
			indent = "  "
			if i == 0 {
				line("tunables:", "")
			}
		case d.Relic != last:
			if last == duel.NoRelic {
				line("relics:", "")
			}
			line("  "+d.Relic.String()+":", r.Describe(d.Relic))
		}
		line(indent+d.Name+": "+d.Unit.Format(d.Value), d.Unit.Format(d.Least)+" to "+d.Unit.Format(d.Most))
		last = d.Relic
	}
	return file.Bytes()
}

// baseOf returns the built-in set that is most like r, of those with the same relics.
func baseOf(r *duel.Rules) *duel.Rules {
	bases := slices.DeleteFunc(duel.BuiltIn(), func(base *duel.Rules) bool { return !slices.Equal(base.Relics(), r.Relics()) })
	return slices.MinFunc(bases, func(a, b *duel.Rules) int { return len(differences(r, a)) - len(differences(r, b)) })
}

// differences returns the dials of r that stand elsewhere in base, which has the same relics.
func differences(r, base *duel.Rules) (dials []duel.Dial) {
	others := base.Dials()
	for i, d := range r.Dials() {
		if d != others[i] {
			dials = append(dials, d)
		}
	}
	return dials
}
