package reign_test

import (
	"testing"

	"throne/sim/reign"
)

func TestCardsComeByYearAndThenByOrder(t *testing.T) {
	g := sit(t, source(card("late", 3, "", pass), card("b", 1, "", pass), card("a", 1, "", pass), card("never", 2, "if: kind,", pass)))
	equal(t, "dealt", g.finish(), []string{"b", "a", "late"})
	equal(t, "the end", []any{g.Year(), g.Ending().ID, g.Card() == nil}, []any{4, "poor", true})
}

func TestASlotDealsItsFirstMemberThatHolds(t *testing.T) {
	deck := source(card("a", 1, "", response("be_kind", "do: {remember: kind}"), pass),
		card("thanks", 3, "slot: s, if: kind,", pass), card("plain", 2, "slot: s,", pass))
	for choice, want := range map[string]string{"be_kind": "thanks", "pass": "plain"} {
		g := sit(t, deck)
		g.play(choice)
		equal(t, "after "+choice, g.finish(), []string{want})
	}
}

func TestFollowUpsBeyondTheRoomBecomeNotices(t *testing.T) {
	followUp := func(id string) string {
		return card(id, 2, "kind: follow-up, default: {gold: -1, text: Settled.},", pass)
	}
	g := sit(t, source(card("a", 1, "", response("stir", "do: {queue: [x, y, z]}")), followUp("unqueued"), followUp("x"), followUp("y"), followUp("z")))
	equal(t, "chips", words(g.plate("stir").Preview.Sure), []string{"x, 2", "y, 2", "z, 2"})
	g.play("stir", "stay")
	equal(t, "its cause", g.Face().Recalls, []reign.Recall{{Year: 1, Age: 1, Text: "a: stir"}})
	g.play("pass", "pass")
	notice := g.News()[0]
	equal(t, "the notice", []any{notice.Kind, notice.Title, notice.Text}, []any{reign.Notice, "z", "Settled."})
	g.expect(4, 5, 3, 3)
}

func TestAFollowUpQuotesItsCauseOnce(t *testing.T) {
	g := sit(t, source(card("a", 1, "", response("stir", "do: {queue: x, remember: cruel}")), card("x", 1, "kind: follow-up, if: cruel,", pass)))
	g.play("stir")
	equal(t, "quotes", g.Face().Recalls, []reign.Recall{{Year: 1, Age: 1, Text: "You were cruel"}})
}

func TestACrisisComesNextAndOnlyOnce(t *testing.T) {
	spend := response("spend", "do: {set: {gold: 0}}")
	g := sit(t, source(card("a", 1, "", spend), card("b", 1, "", spend), card("c", 2, "", spend, pass), card("d", 3, "", spend, pass),
		card("broke", 0, "kind: crisis, if: gold == 0, again: {men: -1},", response("borrow", "do: {set: {gold: 3}}"))))
	equal(t, "dealt", g.finish(), []string{"a", "broke", "b", "c", "d"})
	g.expect(0, 4, 3, 3) // hit anew by b, and never lifted since
}

func TestNoCrisisFollowsTheLastDecision(t *testing.T) {
	g := sit(t, source(card("last", 4, "", response("spend", "do: {gold: -5}"), pass), card("broke", 0, "kind: crisis, if: gold == 0,", pass)))
	equal(t, "dealt", g.finish(), []string{"last"})
}

func TestAConsequenceLandsAtCourtAndNamesItsChoice(t *testing.T) {
	g := sit(t, source(card("a", 1, "", response("burn", "do: {later: {year: 3, hint: The fields, do: {north: -2}}}"))))
	equal(t, "the chip", g.plate("burn").Preview.Sure, []reign.Chip{{Text: "The fields, worse, 3", Tone: reign.Delayed, Lands: reign.Loss}})
	g.play("burn")
	equal(t, "awaited", words(g.Awaited()), []string{"The fields, worse, 3"})
	g.expect(5, 5, 3, 3)
	g.play("stay")
	g.expect(5, 5, 1, 3)
	due := g.News()[0]
	equal(t, "the entry", []any{due.Title, due.Choice, due.Since, len(g.Awaited())}, []any{"The fields", "burn", 1, 0})
}

func TestCourtRunsNeglectAndThenIncome(t *testing.T) {
	g := sit(t, source(card("a", 1, "", pass))+`
neglect: [{if: away(north) >= 2, why: Away, do: {north: -1}}]
income: [{if: north >= 3, why: Dues, do: {gold: 1}}]`)
	g.play("pass")
	g.expect(6, 5, 3, 3)
	g.play("go_south")
	g.expect(7, 5, 3, 3)
	g.play("stay")
	g.expect(7, 5, 2, 3)
}

func TestCourtHearsOnlyOfCardsThatWillCome(t *testing.T) {
	g := sit(t, source(card("a", 1, "", pass), card("b", 2, "rumour: War,", battle("in_person: true,"), pass),
		card("c", 2, "rumour: Thanks, if: kind,", pass), card("d", 3, "rumour: Later,", pass)))
	g.play("pass")
	rumours := g.Agenda().Rumours
	equal(t, "rumours", []any{len(rumours), rumours[0].Text, rumours[0].Realm.ID, rumours[0].InPerson}, []any{1, "War", "north", true})
	equal(t, "forecasts", len(g.Agenda().Forecasts), 0)
}

func TestAnHeirStartsFromWhatWasLeft(t *testing.T) {
	deck := source(card("a", 1, "", response("hoard", "do: {gold: 4, ann.wit: 2, remember: kind, assign: {heir: bo}}")),
		card("thanks", 2, "if: kind,", pass)) + `
exports: {kind: kind, chosen: successor == heir}
imports: {gold: (old.gold + gold) / 2, ann.wit: old.ann.wit, kind: old.kind, men: old.never_left}`
	g := sit(t, deck)
	g.finish()
	heirs := g.Heirs()
	equal(t, "heirs", []string{heirs[0].ID, heirs[1].ID}, []string{"bo", "ann"})
	equal(t, "who was chosen", []int32{g.Legacy(heirs[0])["chosen"], g.Legacy(heirs[1])["chosen"]}, []int{1, 0})

	next := table{reign.Begin(g.Deck(), 2, g.Legacy(heirs[1])), t}
	next.expect(7, 5, 3, 3)
	equal(t, "Ann's wit", next.Value(next.Nameplates()[0].Attributes[0]), 3)
	next.play("hoard", "stay")
	equal(t, "a memory from before the reign", next.Face().Recalls[0].Year, 0)
}
