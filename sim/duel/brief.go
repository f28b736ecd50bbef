package duel

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"throne/internal/prose"
)

// maxBrief is the most characters that [Rules.Brief] returns.
const maxBrief = 28

// Brief sums a relic up for a loadout row, as "×1.6, burn · 7s". Like
// [Rules.Describe] it is worded from the rule set's numbers, but it gives an
// active's cooldown and leaves out most durations.
func (r *Rules) Brief(id RelicID) string {
	s := &r.relics[id]
	var cooldown string
	switch {
	case s.Once:
		cooldown = " · once"
	case s.Cooldown > 0:
		cooldown = " · " + secondsBrief(s.Cooldown)
	}
	text := strings.Join(append(s.activeBriefs(), s.wornBriefs()...), ", ")
	text = shortened(text, maxBrief-utf8.RuneCountInString(cooldown))
	return prose.Capital(text) + cooldown
}

// optionalWord matches a word that a player can infer. The phrases here mark it
// with a tilde in place of the space before it.
var optionalWord = regexp.MustCompile(`~\pL+`)

// shortened fits text in room by giving up its optional words, and after those its last words.
func shortened(text string, room int) string {
	for _, word := range optionalWord.FindAllString(text, -1) {
		if utf8.RuneCountInString(text) > room {
			text = strings.Replace(text, word, "", 1)
		}
	}
	text = strings.ReplaceAll(text, "~", " ")
	for utf8.RuneCountInString(text) > room {
		text = strings.TrimSuffix(text[:max(0, strings.LastIndex(text, " "))], ",")
	}
	return text
}

// briefs is a list of terse clauses.
type briefs []string

func (b *briefs) addIf(applies bool, format string, args ...any) {
	if applies {
		*b = append(*b, fmt.Sprintf(format, args...))
	}
}

func (s *relic) activeBriefs() briefs {
	var b briefs
	blow := &s.Blow
	b.addIf(blow.Hits > 1, "%d hits of ×%s", blow.Hits, blow.Power)
	b.addIf(blow.Hits <= 1 && blow.Power > 0, "×%s", blow.Power)
	b.addIf(blow.Ramp.When == perMissing, "more if hurt")
	b.addIf(blow.Ramp.When == foeBelow, "×%s to finish", blow.Power+blow.Ramp.By)
	b.addIf(blow.IgnoresDEF, "ignores DEF")
	b.addIf(blow.Unavoidable, "%s", attrBriefs[flagSureHit])
	b.addIf(blow.Crit > 0, "%s", mod{critChance, blow.Crit}.brief())
	b.addIf(blow.Lifesteal > 0, "%s", mod{lifesteal, blow.Lifesteal}.brief())
	b.addIf(blow.EncoreOdds > 0, "%s to hit again", percentWords(blow.EncoreOdds))
	b = append(append(b, s.Self.briefs("")...), s.Foe.briefs("foe ")...)
	b.addIf(s.Cleanse, "cleanse")
	b.addIf(s.Heal > 0, "heal %s", percentWords(s.Heal))
	b.addIf(s.Transmute > 0, "%s of shields to HP", percentWords(s.Transmute))
	b.addIf(s.Drain > 0, "steal %s of foe's HP", percentWords(s.Drain))
	return b
}

func (s *relic) wornBriefs() briefs {
	b := modBriefs(s.Always, "")
	if s.Perk.By != 0 {
		b = append(b, mod{s.Perk.Attr, s.Perk.By}.brief()+" "+s.Perk.whenBrief())
	}
	b.addIf(s.OnHit.Odds > 0, "%s", s.OnHit.brief("hit"))
	b.addIf(s.OnStrike.Odds > 0, "%s", s.OnStrike.brief("strike"))
	b.addIf(s.OnDeath != nil, "cheat death once")
	b.addIf(s.Purifies > 0, "cleanse every %s", secondsBrief(s.Purifies))
	return b
}

func (p *proc) brief(trigger string) string {
	var b briefs
	b.addIf(p.Bolt > 0, "bolt")
	does := strings.Join(append(b, p.Foe.briefs("foe ")...), ", ")
	if p.Odds >= One {
		return fmt.Sprintf("each %s: %s", trigger, does)
	}
	return fmt.Sprintf("%s~chance: %s", percentWords(p.Odds), does)
}

// briefs lists what the effect does; holder goes before each changed number.
func (e *effect) briefs(holder string) briefs {
	if e == nil {
		return nil
	}
	var b briefs
	b.addIf(e.Shield > 0, "shield %s", percentWords(e.Shield))
	b = append(b, modBriefs(e.Mods, holder)...)
	b.addIf(e.Harm > 0, "%s", strings.ToLower(e.Label))
	b.addIf(e.Regen > 0, "heal %s over %s", percentWords(e.Regen*Milli(e.Lasts/Second)), secondsBrief(e.Lasts))
	b.addIf(e.Bleed > 0, "bleed %s", percentWords(e.Bleed))
	b.addIf(e.Seals, "seal a skill")
	b.addIf(e.Stacks > 0, "%s~damage a~strike", signedPercent(e.BuildUp))
	return b
}

func (p *perk) whenBrief() string {
	switch p.When {
	case foeBelow:
		return fmt.Sprintf("if foe under %s HP", percentWords(p.At))
	case foeAbove:
		return fmt.Sprintf("if foe over %s HP", percentWords(p.At))
	case selfBelow:
		return fmt.Sprintf("under %s HP", percentWords(p.At))
	case perMissing:
		return fmt.Sprintf("per %s HP lost", percentWords(p.At))
	case holdingBoon:
		return "with a boon"
	case foeEvasive:
		return "vs evasion"
	case everyNthStrike:
		return fmt.Sprintf("every %s~strike", ordinalBrief(p.Nth))
	default:
		return fmt.Sprintf("on %s~strike", ordinalBrief(p.Nth))
	}
}

func modBriefs(mods []mod, holder string) briefs {
	if raisesAllStats(mods) {
		return briefs{holder + signed(mods[0].By) + " to all stats"}
	}
	var b briefs
	for _, m := range mods {
		if strings.HasPrefix(attrBriefs[m.Attr], "{+") {
			b = append(b, holder+m.brief())
		} else {
			b = append(b, m.brief())
		}
	}
	return b
}

// attrBriefs is the terse form of attrWords. {+n} and {+%} carry their sign,
// and {-%} the opposite one.
var attrBriefs = [attrCount]string{
	flatATT:          "{+n} ATT",
	flatAGI:          "{+n} AGI",
	flatVIT:          "{+n} VIT",
	flatINT:          "{+n} INT",
	flatDEX:          "{+n} DEX",
	flatLUC:          "{+n} LUC",
	flatDEF:          "{+n} DEF",
	shareATT:         "{+%} ATT",
	shareDEF:         "{+%} DEF",
	shareAP:          "{+%} power",
	shareTempo:       "{+%} tempo",
	shareFoeTempo:    "slows {%}",
	shareMaxHP:       "{+%} max HP",
	shareDamage:      "{+%}~damage",
	shareDamageTaken: "{+%}~damage taken",
	shareHealing:     "{+%} healing",
	shareShield:      "shields {+%}",
	sharePower:       "×{factor}",
	critChance:       "{+%} crit~chance",
	critPower:        "{+n} crit multiplier",
	evasion:          "{+%} evasion",
	echo:             "{%}~chance to ignore a hit",
	hexGuard:         "{%}~chance to resist a hex",
	resolve:          "debuffs {-%}",
	thorns:           "reflect {%}~damage",
	lifesteal:        "{%} lifesteal",
	basicSteal:       "{%} Royal Strike lifesteal",
	ledger:           "heal {%} of all~damage dealt",
	regen:            "heal {%} a second",
	hitCap:           "cap hits at {%} HP",
	spite:            "foe DEF adds power",
	twinBasic:        "Royal Strike twice at {%}",
	strikeCost:       "{n} HP a~strike",
	flagSureCrit:     "crit",
	flagSureHit:      "sure hit",
	flagImmune:       "brief immunity",
	flagStunned:      "stun",
	flagParry:        "parry a hit",
	flagMirror:       "reflect a hex",
	burnStacks:       "burns stack",
	blight:           "debuffs harm",
	thirst:           "{%} lifesteal if hurt",
	surge:            "hits quicken",
	burst:            "shields burst",
	critRush:         "crits quicken",
	smite:            "healing harms",
	riposte:          "dodges hit back",
}

func (m mod) brief() string {
	size := max(m.By, -m.By)
	return strings.NewReplacer(
		"{+n}", signed(m.By), "{+%}", signedPercent(m.By), "{-%}", signedPercent(-m.By),
		"{n}", size.String(), "{%}", percentWords(size), "{factor}", (One + m.By).String(),
	).Replace(attrBriefs[m.Attr])
}

func secondsBrief(t Tick) string { return t.Seconds().String() + "s" }

func ordinalBrief(n int32) string {
	if n >= 1 && n <= 3 {
		return [...]string{"1st", "2nd", "3rd"}[n-1]
	}
	return fmt.Sprintf("%dth", n)
}
