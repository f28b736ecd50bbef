package server_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"

	metricspb "go.opentelemetry.io/proto/slim/otlp/metrics/v1"
	tracepb "go.opentelemetry.io/proto/slim/otlp/trace/v1"
	"google.golang.org/protobuf/proto"

	"throne/internal/testkit/must"
	"throne/internal/testkit/servertest"
	"throne/server"
	"throne/server/api"
)

// collector receives OTLP.
type collector struct {
	mu      sync.Mutex
	spans   []*tracepb.Span
	metrics map[string]int64 // the sum of each counter, over every replica
}

func collect(t *testing.T) *collector {
	for _, setting := range os.Environ() {
		if name, _, _ := strings.Cut(setting, "="); strings.HasPrefix(name, "OTEL_") {
			t.Setenv(name, "")
		}
	}
	c := &collector{metrics: map[string]int64{}}
	endpoint := httptest.NewServer(c)
	t.Cleanup(endpoint.Close)
	t.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", endpoint.URL)
	return c
}

func (c *collector) ServeHTTP(_ http.ResponseWriter, r *http.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	var traces tracepb.TracesData
	var metrics metricspb.MetricsData
	must.Do(proto.Unmarshal(must.Get(io.ReadAll(r.Body)), map[string]proto.Message{"/v1/traces": &traces, "/v1/metrics": &metrics}[r.URL.Path]))
	for _, resource := range traces.ResourceSpans {
		c.spans = append(c.spans, resource.ScopeSpans[0].Spans...)
	}
	for _, resource := range metrics.ResourceMetrics {
		for _, scope := range resource.ScopeMetrics {
			for _, m := range scope.Metrics {
				c.metrics[m.Name] += int64(len(m.GetHistogram().GetDataPoints()))
				for _, point := range m.GetSum().GetDataPoints() {
					c.metrics[m.Name] += point.GetAsInt()
				}
			}
		}
	}
}

// playAcrossReplicas plays a match and a duel, and stops the servers so that they report.
func playAcrossReplicas(t *testing.T, db string) (moves int) {
	r := newRealm(t, server.Config{DB: db, Dice: servertest.Dice(1)})
	players, id := r.pair(api.Queue)
	for step(players, id) {
		moves++
	}
	r.king(r.Server, "Cnut").fight()
	r.Stop()
	r.other.Stop()
	return moves
}

func TestAMatchIsOneTrace(t *testing.T) {
	servertest.EachStore(t, func(t *testing.T, db string) {
		c := collect(t)
		moves := playAcrossReplicas(t, db)
		names, root := map[string]int{}, new(tracepb.Span)
		for _, span := range c.spans {
			names[span.Name]++
			if span.Name == "phalanx.match" {
				root = span
			}
		}
		equal(t, "roots", names["phalanx.match"], 1)
		equal(t, "kinds of span, with the eight phases", len(names), 9)
		for _, span := range c.spans {
			if span != root && (string(span.TraceId) != string(root.TraceId) || string(span.ParentSpanId) != string(root.SpanId)) {
				t.Fatalf("%s is not a child of the match", span.Name)
			}
		}
		for name, want := range map[string]int64{
			"throne.duels": 1, "throne.phalanx.actions": int64(moves), "throne.phalanx.matches.started": 1, "throne.phalanx.matches.ended": 1,
		} {
			equal(t, name, c.metrics[name], want)
		}
		equal(t, "requests timed", c.metrics["http.server.request.duration"] > 0, true)
	})
}

func TestTelemetryObeysItsSettings(t *testing.T) {
	for setting, wantMetrics := range map[string]bool{"OTEL_SDK_DISABLED=true": false, "OTEL_TRACES_EXPORTER=none": true, "OTEL_TRACES_SAMPLER=always_off": true} {
		t.Run(setting, func(t *testing.T) {
			c := collect(t)
			name, value, _ := strings.Cut(setting, "=")
			t.Setenv(name, value)
			r := newRealm(t, server.Config{})
			players, id := r.pair(api.Queue)
			players[0].resign(id)
			r.Stop()
			equal(t, "spans", len(c.spans), 0)
			equal(t, "metrics", len(c.metrics) > 0, wantMetrics)
		})
	}
	collect(t)
	t.Setenv("OTEL_EXPORTER_OTLP_PROTOCOL", "grpc")
	if _, err := server.Open(t.Context(), server.Config{DB: servertest.SQLite(t)}); err == nil || !strings.Contains(err.Error(), "http/protobuf") {
		t.Errorf("with gRPC: %v", err)
	}
}
