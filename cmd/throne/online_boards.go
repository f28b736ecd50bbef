package main

import (
	"context"
	"fmt"
	"strconv"

	"throne/game/online"
)

type onlineLadder struct {
	League string `arg:"" default:"standard" enum:"standard,requiem,phalanx" help:"standard (the default), requiem or phalanx."`
	JSON   bool   `help:"Print the ladder as JSON."`
	serverFlags
}

func (cmd *onlineLadder) Run(c *console) error {
	return cmd.with(func(ctx context.Context, client *online.Client) error {
		if cmd.League == "phalanx" {
			board, err := client.Leaderboard(ctx)
			if err != nil || cmd.JSON {
				return c.printResult(board, err)
			}
			return c.printTable("Place\tPlayer\tRating\tDeviation\tWon\tDrawn\tLost", boardRows(board.Top, board.You, func(r online.Rated) (int, string) {
				return r.Place, fmt.Sprintf("%s\t%s\t%.0f\t%d\t%d\t%d", r.Name, r.Rating.Text(), r.Rating.Deviation, r.Wins, r.Draws, r.Losses)
			}), "Nobody has played a ranked match lately.")
		}
		ladder, err := client.Ladder(ctx, online.League(cmd.League))
		if err != nil || cmd.JSON {
			return c.printResult(ladder, err)
		}
		return c.printTable("Place\tKing\tRank\tTP\tWon\tLost", boardRows(ladder.Top, ladder.You, func(s online.Standing) (int, string) {
			return s.Place, fmt.Sprintf("%s\t%s\t%d\t%d\t%d", s.King.Name, s.Rank(), s.TP, s.Wins, s.Losses)
		}), "Nobody is on this ladder yet this season.")
	})
}

// printResult prints what a call returned as JSON, unless it failed.
func (c *console) printResult(v any, err error) error {
	if err != nil {
		return err
	}
	return c.printJSON(v)
}

// boardRows marks the player's own row, and adds it at the foot if it has no place.
func boardRows[Row comparable](top []Row, you *Row, cells func(Row) (place int, text string)) (rows []string) {
	for _, row := range top {
		place, text := cells(row)
		label := strconv.Itoa(place)
		if you != nil && row == *you {
			label, you = label+" (you)", nil
		}
		rows = append(rows, label+"\t"+text)
	}
	if you != nil {
		_, text := cells(*you)
		rows = append(rows, "(you)\t"+text)
	}
	return rows
}

type onlineTables struct {
	JSON bool `help:"Print the tables as JSON."`
	serverFlags
}

func (cmd *onlineTables) Run(c *console) error {
	return cmd.with(func(ctx context.Context, client *online.Client) error {
		lobbies, err := client.Lobbies(ctx)
		if err != nil {
			return err
		}
		matches, err := client.LiveMatches(ctx)
		if err != nil || cmd.JSON {
			return c.printResult(map[string]any{"lobbies": lobbies, "matches": matches}, err)
		}
		var rows []string
		add := func(flag, players string, terms online.Terms) {
			rows = append(rows, fmt.Sprintf("%s\t%s\t%s, %d life", flag, players, terms.Damage, terms.Rules().Life))
		}
		rated := func(p online.Player) string { return p.Name + " (" + p.Rating.Text() + ")" }
		for _, l := range lobbies {
			add("--join "+l.Code, rated(l.Host), l.Terms)
		}
		for _, m := range matches {
			add(fmt.Sprint("--watch ", m.ID), rated(m.Players[0])+" against "+rated(m.Players[1]), m.Terms)
		}
		return c.printTable("With phalanx play\tPlayers\tRules", rows, "No table is open, and no match is being played.")
	})
}
