package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"throne/game/online"
	"throne/sim/career"
	"throne/sim/duel"
	"throne/sim/kingfile"
	"throne/sim/replay"
)

type onlineForge struct {
	Sure bool `help:"Confirm melting the King that you have, with his TP."`
	serverFlags
}

func (cmd *onlineForge) Run(c *console) error {
	return cmd.with(func(ctx context.Context, client *online.Client) error {
		before, err := client.Career(ctx)
		if err != nil {
			return err
		}
		if before.State.Forged() && !cmd.Sure {
			return errors.New("forging melts the King that you have, with his TP; add --sure to go ahead")
		}
		out, err := client.Do(ctx, career.Forge{Sure: cmd.Sure})
		if err != nil {
			return err
		}
		fmt.Fprintln(c.err, "Name him with: throne online crown NAME")
		return c.printLine("%s", c.describeKing(&out.State))
	})
}

func (c *console) describeKing(s *career.State) string {
	k := s.King()
	if !s.Crowned() {
		k.Name = "An uncrowned " + s.Birth.Tier.Name() + " King"
	}
	if free := s.FreePoints(); free > 0 {
		return fmt.Sprintf("%s\n   %d points to place, as in: throne online crown NAME --place att=1", c.introduce(k), free)
	}
	return c.introduce(k)
}

// changeKing sends a command, and shows the King that it leaves.
func (c *console) changeKing(ctx context.Context, client *online.Client, command career.Command) error {
	out, err := client.Do(ctx, command)
	if err != nil {
		return err
	}
	return c.printLine("%s", c.describeKing(&out.State))
}

type onlineCrown struct {
	Name  string           `arg:"" help:"The King's name."`
	Place map[string]int32 `mapsep:"," placeholder:"STAT=N,..." help:"Place free points for good, as in att=2,vit=1."`
	serverFlags
}

func (cmd *onlineCrown) Run(c *console) error {
	crown := career.Crown{Name: cmd.Name}
	for typed, points := range cmd.Place {
		stat, err := kingfile.Stat(typed)
		if err != nil {
			return err
		}
		crown.Points[stat] = points
	}
	return cmd.with(func(ctx context.Context, client *online.Client) error { return c.changeKing(ctx, client, crown) })
}

type onlineRedeem struct {
	Decree string `placeholder:"RELIC" help:"Choose the relic, paying for a Decree if none is pending."`
	serverFlags
}

func (cmd *onlineRedeem) Run(c *console) error {
	return cmd.with(func(ctx context.Context, client *online.Client) (err error) {
		var redeem career.Redeem
		if cmd.Decree != "" {
			redeem.Pick, err = decree(ctx, client, cmd.Decree)
			if err != nil {
				return err
			}
		}
		out, err := client.Do(ctx, redeem)
		if err != nil {
			return err
		}
		draw := out.State.LastDraw
		if draw.Duplicate {
			return c.printLine("%s, which you have: %d dust. Charges left: %d.", draw.Relic.Name(), career.DuplicateDust, out.State.Charges)
		}
		return c.printLine("%s (%s): %s\nCharges left: %d.", c.paint(goldInk, draw.Relic.Name()), draw.Relic.Kind(), duel.Standard().Describe(draw.Relic), out.State.Charges)
	})
}

// decree buys a Decree for a relic, unless one is pending or the relic could not then be taken.
func decree(ctx context.Context, client *online.Client, typed string) (duel.RelicID, error) {
	relic, err := kingfile.Relic(typed)
	if err != nil {
		return relic, err
	}
	now, err := client.Career(ctx)
	if err != nil || now.State.Decreed {
		return relic, err
	}
	for _, command := range []career.Command{career.BuyDecree{}, career.Redeem{Pick: relic}} {
		now.State, err = now.State.Apply(command, now.State.Clock)
		if err != nil {
			return relic, err
		}
	}
	_, err = client.Do(ctx, career.BuyDecree{})
	return relic, err
}

type onlineEquip struct {
	Relics []string `arg:"" optional:"" name:"relic" help:"Every relic to carry, with the actives in their order."`
	Tactic string   `help:"How the King picks his skills."`
	serverFlags
}

func (cmd *onlineEquip) Run(c *console) error {
	return cmd.with(func(ctx context.Context, client *online.Client) error {
		now, err := client.Career(ctx)
		if err != nil {
			return err
		}
		loadout := now.State.Loadout
		if cmd.Tactic != "" {
			loadout.Tactic, err = kingfile.Tactic(cmd.Tactic)
			if err != nil {
				return err
			}
		}
		if len(cmd.Relics) > 0 {
			loadout = duel.Loadout{Tactic: loadout.Tactic}
		}
		for _, typed := range cmd.Relics {
			relic, err := kingfile.Relic(typed)
			if err != nil {
				return err
			}
			if !loadout.Equip(relic) {
				return fmt.Errorf("%s is named twice, or there is no %s slot left for it", relic.Name(), relic.Kind())
			}
		}
		return c.changeKing(ctx, client, career.SetLoadout{Loadout: loadout})
	})
}

// boutFlags is what the commands that show a duel share.
type boutFlags struct {
	JSON bool `help:"Print the result as JSON."`
	serverFlags
}

// showBout tells a duel, and then what it meant for the player.
func (f boutFlags) showBout(c *console, b career.Bout, meaning string) error {
	fight := b.Fight()
	if f.JSON {
		return c.printJSON(struct {
			Winner string      `json:"winner"`
			Hash   string      `json:"hash"`
			Code   string      `json:"code"`
			Bout   career.Bout `json:"bout"`
		}{fight.Result.Winner.String(), fight.Result.Hash.String(), replay.DuelCode(fight), b})
	}
	if err := c.tell(fight, atOnce); err != nil {
		return err
	}
	return c.printLine("\n%s", c.paint(goldInk, meaning))
}

func (f boutFlags) showAttack(c *console, out online.Outcome, err error) error {
	b := out.Bout
	switch {
	case err != nil:
		return err
	case b == nil:
		return errors.New("the server sent no duel")
	case !b.Ranked:
		return f.showBout(c, *b, "Nothing was at stake.")
	case b.Won:
		return f.showBout(c, *b, fmt.Sprintf("Victory: %+d TP, to %d. Stars +%d, gems +%d.", b.Change, b.Sides[duel.A].TP+b.Change, b.Stars, b.Gems))
	default:
		return f.showBout(c, *b, fmt.Sprintf("Defeat: %d TP, to %d. Your King is in the infirmary for %s.",
			b.Change, b.Sides[duel.A].TP+b.Change, spanText(out.State.InfirmaryLeft(b.At))))
	}
}

type onlineFight struct {
	Requiem bool `help:"Fight in the Requiem League, entering it if need be."`
	Heal    bool `help:"If the King is in the infirmary, spend an energy to leave it."`
	boutFlags
}

func (cmd *onlineFight) Run(c *console) error {
	return cmd.with(func(ctx context.Context, client *online.Client) error {
		now, err := client.Career(ctx)
		s := &now.State
		if err == nil {
			err = leaveInfirmary(ctx, client, s, cmd.Heal)
		}
		if err == nil && cmd.Requiem && s.Requiem.Status == career.RequiemOpen {
			_, err = client.Do(ctx, career.EnterRequiem{})
		}
		if err != nil {
			return err
		}
		out, err := client.Do(ctx, career.Fight{Requiem: cmd.Requiem})
		return cmd.showAttack(c, out, err)
	})
}

// leaveInfirmary readies a King for a ranked duel, spending an energy only with the player's leave.
func leaveInfirmary(ctx context.Context, client *online.Client, s *career.State, agreed bool) error {
	left := s.InfirmaryLeft(s.Clock)
	if left == 0 {
		return nil
	}
	if !agreed {
		return fmt.Errorf("your King is in the infirmary for %s; --heal spends one of your %d energy to leave it", spanText(left), s.Energy)
	}
	_, err := client.Do(ctx, career.LeaveInfirmary{})
	return err
}

type onlineRevenge struct {
	Duel online.DuelID `arg:"" help:"The duel's number in your inbox."`
	Heal bool          `help:"If the revenge is ranked and the King is in the infirmary, spend an energy to leave it."`
	boutFlags
}

// prepare sees to the infirmary, which holds a King back only from a ranked revenge.
func (cmd *onlineRevenge) prepare(ctx context.Context, client *online.Client) error {
	inbox, err := client.Inbox(ctx)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(inbox, func(d online.Defence) bool { return d.ID == cmd.Duel && d.Revenge == online.RankedRevenge }) {
		return nil
	}
	now, err := client.Career(ctx)
	if err != nil {
		return err
	}
	return leaveInfirmary(ctx, client, &now.State, cmd.Heal)
}

func (cmd *onlineRevenge) Run(c *console) error {
	return cmd.with(func(ctx context.Context, client *online.Client) error {
		if err := cmd.prepare(ctx, client); err != nil {
			return err
		}
		out, err := client.Avenge(ctx, cmd.Duel)
		return cmd.showAttack(c, out, err)
	})
}

type onlineInbox struct {
	Duel online.DuelID `arg:"" optional:"" help:"The number of a duel to tell."`
	boutFlags
}

func (cmd *onlineInbox) Run(c *console) error {
	return cmd.with(func(ctx context.Context, client *online.Client) error {
		inbox, err := client.Inbox(ctx)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(inbox, func(d online.Defence) bool { return d.ID == cmd.Duel }); i >= 0 {
			return cmd.showBout(c, inbox[i].Bout, "You were side B. A defence costs and earns nothing.")
		} else if cmd.Duel != 0 {
			return fmt.Errorf("duel %d is not in your inbox", cmd.Duel)
		}
		if err := cmd.list(c, inbox); err != nil || len(inbox) == 0 {
			return err
		}
		return client.MarkRead(ctx, inbox[0].ID)
	})
}

func (cmd *onlineInbox) list(c *console, inbox []online.Defence) error {
	if cmd.JSON {
		return c.printJSON(map[string]any{"defences": inbox})
	}
	var rows []string
	for _, d := range inbox {
		attacker, result := d.Bout.Sides[duel.A], "held"
		if d.Bout.Won {
			result = "fell"
		}
		if d.Unread {
			result += " (new)"
		}
		rows = append(rows, fmt.Sprintf("%d\t%s\t%s\t%d\t%s\t%s",
			d.ID, time.Unix(int64(d.Bout.At), 0).Format("Jan 2 15:04"), attacker.King.Name, attacker.TP, result, d.Revenge))
	}
	return c.printTable("Duel\tWhen\tAttacker\tTP\tYour King\tRevenge", rows, "Nobody has fought your King yet.")
}

// spanText rounds a wait up to the minute.
func spanText(s career.Span) string {
	minutes := (s + 59) / 60
	switch {
	case minutes < 60:
		return fmt.Sprintf("%d min", minutes)
	case minutes < 24*60:
		return fmt.Sprintf("%d h %d min", minutes/60, minutes%60)
	default:
		return fmt.Sprintf("%d d %d h", minutes/(24*60), minutes/60%24)
	}
}

type onlineStatus struct {
	JSON bool `help:"Print the account, career and seat as JSON."`
	serverFlags
}

func (cmd *onlineStatus) Run(c *console) error {
	return cmd.with(func(ctx context.Context, client *online.Client) error {
		account, err := client.Account(ctx)
		if err != nil {
			return err
		}
		now, err := client.Career(ctx)
		if err != nil {
			return err
		}
		seat, err := client.Seat(ctx)
		if err != nil {
			return err
		}
		if cmd.JSON {
			return c.printJSON(map[string]any{"account": account, "career": now, "seat": seat})
		}
		return c.printLine("%s, player %d on %s\nPhalanx    rated %s after %d matches\n%s",
			c.paint(boldInk, account.Name), account.ID, client.Address(), seat.Rating.Text(), seat.Rating.Games, c.describeCareer(&now))
	})
}

func (c *console) describeCareer(now *online.Career) string {
	s := &now.State
	if !s.Forged() {
		return "Duel       no King yet; forge one with: throne online forge"
	}
	var relics []string
	for _, id := range s.Owned {
		relics = append(relics, id.Name())
	}
	lines := []string{
		fmt.Sprintf("Duel       %s, %d TP, %d won and %d lost; season %d ends in %s", s.Rank(), s.TP, s.Wins, s.Losses, s.Season, spanText(s.SeasonLeft(s.Clock))),
		fmt.Sprintf("Purse      charges %d, dust %d, stars %d, gems %d, energy %d", s.Charges, s.Dust, s.Stars, s.Gems, s.Energy),
		"Relics     " + strings.Join(relics, ", "),
		fmt.Sprintf("Inbox      %d new", now.Unread),
	}
	if left := s.InfirmaryLeft(s.Clock); left > 0 {
		lines = append(lines, "Infirmary  "+spanText(left))
	}
	return strings.Join(append(lines, "", c.describeKing(s)), "\n")
}
