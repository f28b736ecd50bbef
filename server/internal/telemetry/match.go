package telemetry

import (
	"context"
	"crypto/rand"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/metric"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"

	"throne/server/api"
	"throne/sim/phalanx"
)

const matchSpan = "phalanx.match"

// Trace is the W3C traceparent of a match's root span. No server holds that span open:
// each reports its phases as children, and the one that sees the end reports the root.
type Trace string

// NewTrace picks a match's identity, and lets the sampler decide on it.
func (t *Telemetry) NewTrace() Trace {
	ctx, _ := t.tracer.Start(context.Background(), matchSpan) // never ended, so never sent
	carrier := propagation.MapCarrier{}
	propagation.TraceContext{}.Inject(ctx, carrier)
	return Trace(carrier["traceparent"])
}

// Began records a match that has been dealt.
func (t *Telemetry) Began(m *api.Match) {
	t.began.Add(context.Background(), 1, metric.WithAttributes(attribute.String("venue", string(m.Venue))))
}

// Step is one action of a match. It names no card.
type Step struct {
	Trace           Trace
	Turn            int16
	Phase           phalanx.Phase // in which the match was waiting
	Seat            phalanx.Seat
	Missed          bool // the server acted, as the clock had run out
	Asked, Answered time.Time
	Events          []phalanx.Event
}

// Played records an action, the phases that it set off and, if it was the last, the match.
func (t *Telemetry) Played(m *api.Match, s Step) {
	ctx := propagation.TraceContext{}.Extract(context.Background(), propagation.MapCarrier{"traceparent": string(s.Trace)})
	t.actions.Add(ctx, 1, metric.WithAttributes(attribute.Bool("missed", s.Missed)))
	if m.Result != nil {
		t.ended.Add(ctx, 1, metric.WithAttributes(attribute.Stringer("reason", m.Result.Outcome.Reason)))
	}
	root := trace.SpanContextFromContext(ctx)
	if !root.IsSampled() {
		return
	}
	span := func(ctx context.Context, name string, start time.Time, attributes ...attribute.KeyValue) {
		_, span := t.tracer.Start(ctx, name, trace.WithTimestamp(start), trace.WithAttributes(append(attributes, attribute.Int64("phalanx.match", int64(m.ID)))...))
		span.End(trace.WithTimestamp(s.Answered))
	}
	turn, phase := s.Turn, s.Phase
	span(ctx, "phalanx."+phase.String(), s.Asked, attribute.Int("phalanx.turn", int(turn)), attribute.Int("phalanx.seat", int(s.Seat)), attribute.Bool("phalanx.missed", s.Missed))
	for _, e := range s.Events {
		// A breach opens a phase that the next action reports.
		if (e.Turn != turn || e.Phase != phase) && e.Kind != phalanx.Breached {
			turn, phase = e.Turn, e.Phase
			span(ctx, "phalanx."+phase.String(), s.Answered, attribute.Int("phalanx.turn", int(turn)))
		}
	}
	if m.Result != nil {
		span(context.WithValue(context.Background(), identities{}, root), matchSpan, m.Started.Time(),
			attribute.String("phalanx.venue", string(m.Venue)), attribute.Bool("phalanx.rated", m.Rated),
			attribute.Stringer("phalanx.reason", m.Result.Outcome.Reason), attribute.Int("phalanx.turn", int(m.Result.Outcome.Turn)))
	}
}

// identities gives spans random IDs, unless their context holds a root span's under this key.
type identities struct{}

func (i identities) NewIDs(ctx context.Context) (id trace.TraceID, _ trace.SpanID) {
	if root, ok := ctx.Value(i).(trace.SpanContext); ok {
		return root.TraceID(), root.SpanID()
	}
	rand.Read(id[:])
	return id, i.NewSpanID(ctx, id)
}

func (identities) NewSpanID(context.Context, trace.TraceID) (id trace.SpanID) {
	rand.Read(id[:])
	return id
}
