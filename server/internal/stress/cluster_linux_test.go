package stress

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"throne/game/online"
	"throne/internal/testkit/must"
	"throne/internal/testkit/servertest"
)

var binaries string

func TestMain(m *testing.M) {
	binaries = must.Get(os.MkdirTemp("", "throned"))
	defer os.RemoveAll(binaries)
	m.Run()
}

var throned = sync.OnceValue(func() string {
	output(exec.Command("go", "build", "-o", binaries, "throne/cmd/throned"))
	return filepath.Join(binaries, "throned")
})

func output(cmd *exec.Cmd) string {
	cmd.Stderr = os.Stderr
	return strings.TrimSpace(string(must.Get(cmd.Output())))
}

// cluster is a database and its replicas, each a process.
type cluster struct {
	t        testing.TB
	db       string
	postgres string // the folder of a PostgreSQL that is the cluster's own to crash
	replicas []atomic.Pointer[replica]
	web      *http.Client
}

type replica struct {
	*exec.Cmd
	address string
}

var stores = []string{"sqlite", "postgres"}

func newCluster(t testing.TB, store string, replicas int) *cluster {
	c := &cluster{t: t, db: servertest.SQLite(t), replicas: make([]atomic.Pointer[replica], replicas)}
	if store == "postgres" {
		if os.Getenv(servertest.PostgresVariable) == "" {
			t.Skip("no PostgreSQL: run under .ci/postgres.sh")
		}
		// The test's own folder is closed to the user that PostgreSQL runs as.
		c.postgres = must.Get(os.MkdirTemp("", "postgres"))
		c.db = c.controlPostgres("start")
		t.Cleanup(func() {
			c.controlPostgres("crash")
			must.Do(os.RemoveAll(c.postgres))
		})
	}
	// Each connection goes to a replica at random, as through a load balancer.
	c.web = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 256, DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, c.replicas[rand.N(replicas)].Load().address)
	}}}
	t.Cleanup(c.web.CloseIdleConnections)
	for i := range replicas {
		c.start(i)
		t.Cleanup(func() { c.kill(i) })
	}
	return c
}

func (c *cluster) controlPostgres(verb string) string {
	return output(exec.Command("sh", "../../../.ci/postgres.sh", verb, c.postgres))
}

func (c *cluster) start(i int) {
	cmd := exec.Command(throned(), "--db", c.db, "--listen", "127.0.0.1:0", "--allowance", "10000", "--move-time", "10m")
	cmd.Env = append(os.Environ(), "OTEL_SDK_DISABLED=true")
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	log := bufio.NewScanner(must.Get(cmd.StderrPipe()))
	must.Do(cmd.Start())
	var line struct{ URL string }
	for line.URL == "" {
		if !log.Scan() || json.Unmarshal(log.Bytes(), &line) != nil {
			c.t.Fatalf("throned did not start: %s", log.Text())
		}
	}
	c.replicas[i].Store(&replica{cmd, strings.TrimPrefix(line.URL, "http://")})
	go func() {
		for log.Scan() {
			if !json.Valid(log.Bytes()) || strings.Contains(log.Text(), "panic") {
				fmt.Fprintln(os.Stderr, log.Text())
			}
		}
	}()
}

func (c *cluster) kill(i int) {
	r := c.replicas[i].Load()
	_ = r.Process.Kill()
	_ = r.Wait()
	if r.ProcessState.Exited() {
		c.t.Errorf("replica %d had ended by itself: %v", i, r.ProcessState)
	}
}

func (c *cluster) client(token online.Token) *online.Client {
	client := must.Get(online.New("127.0.0.1", token))
	client.HTTP, client.Patience = c.web, 2*time.Minute
	return client
}
