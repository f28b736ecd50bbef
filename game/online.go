package game

import "throne/game/online"

// GoOnline opens a session with a server, in place of any other.
func (g *Game) GoOnline(c *online.Client) {
	g.GoOffline()
	g.Online = online.Connect(c)
}

// GoOffline closes the session with a server, if there is one.
func (g *Game) GoOffline() {
	if g.Online != nil {
		g.Online.Close()
		g.Online = nil
	}
}

// News reports whether a server has answered on this tick, or stopped answering.
func (g *Game) News() bool { return g.news }

func (g *Game) listen() {
	session := g.Online
	g.news = false
	if session == nil || g.Stack.Leaving() { // an answer may want to open a scene
		return
	}
	answered := session.Update()
	status, _ := session.Status()
	g.news, g.status = answered || status != g.status, status
}
