package server_test

import (
	"testing"
	"time"

	"throne/internal/testkit/must"
	"throne/server/api"
)

func TestARevokedTokenIsNeverEnrolledAgain(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		for how, revoke := range map[string]func(*player){
			"signing out": func(p *player) { must.Do(p.SignOut(p.ctx)) },
			"deletion":    func(p *player) { must.Do(p.DeleteAccount(p.ctx)) },
			"recovery": func(p *player) {
				must.Get(r.device(r.other).SignIn(p.ctx, must.Get(p.RecoveryCode(p.ctx)).Code))
			},
			"too many devices": func(p *player) {
				for range api.MaxDevices {
					r.advance(time.Second)
					must.Get(r.device(r.other).SignIn(p.ctx, must.Get(p.LinkCode(p.ctx)).Code))
				}
			},
		} {
			p, other := r.register(r.Server, "Ada"), r.register(r.other, "Bede")
			revoke(p)
			code := must.Get(other.LinkCode(p.ctx)).Code
			wantError(t, "signing in after "+how, second(p.SignIn(p.ctx, code)), api.Unauthorized)
			wantError(t, "registering after "+how, second(p.Register(p.ctx, "")), api.Unauthorized)
			wantError(t, "the token after "+how, second(p.Account(p.ctx)), api.Unauthorized)
			if a, err := r.device(r.Server).SignIn(p.ctx, code); err != nil || a.Devices != 2 {
				t.Errorf("after %s, the code gives a new token %+v, %v", how, a, err)
			}
		}
	})
}
