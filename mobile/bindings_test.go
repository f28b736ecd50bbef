package mobile

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const javaSources = "android/app/src/main/java/com/example/throne/*.java"

func run(t *testing.T, name string, args ...string) string {
	t.Helper()
	cmd, complaints := exec.Command(name, args...), new(strings.Builder)
	cmd.Stderr = complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, complaints)
	}
	return string(out)
}

// read returns the text of all the files that match some patterns.
func read(t *testing.T, patterns ...string) string {
	t.Helper()
	var text strings.Builder
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Fatalf("there is no %s", pattern)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			text.Write(data)
		}
	}
	return text.String()
}

var comments = regexp.MustCompile(`(?s:/\*.*?\*/)|//.*`)

func code(t *testing.T, patterns ...string) string {
	t.Helper()
	return comments.ReplaceAllString(read(t, patterns...), "")
}

// use is a name, and the number of arguments or parameters after it.
type use struct {
	name  string
	arity int
}

const notCalled = -1

// uses finds each name that is the first group of a pattern.
func uses(source, pattern string) (found []use) {
	for _, at := range regexp.MustCompile(pattern).FindAllStringSubmatchIndex(source, -1) {
		found = append(found, use{source[at[2]:at[3]], arity(source[at[3]:])})
	}
	return found
}

func arity(after string) int {
	switch {
	case !strings.HasPrefix(after, "("):
		return notCalled
	case strings.HasPrefix(after, "()"), strings.HasPrefix(after, "(void)"):
		return 0
	}
	count, depth := 1, 0
	for _, r := range after {
		switch {
		case r == '(':
			depth++
		case r == ',' && depth == 1:
			count++
		case r == ')':
			depth--
			if depth == 0 {
				return count
			}
		}
	}
	return count
}

// agree fails unless a host uses only what is declared, and all of it but what it has no need of.
func agree(t *testing.T, used, declared []use, needless ...string) {
	t.Helper()
	within(t, used, declared)
	for _, d := range declared {
		if !slices.Contains(used, d) && !slices.Contains(needless, d.name) {
			t.Errorf("the host never uses %+v", d)
		}
	}
}

func within(t *testing.T, used, declared []use) {
	t.Helper()
	if len(used) == 0 {
		t.Error("found no uses to check")
	}
	for _, u := range used {
		if !slices.Contains(declared, u) {
			t.Errorf("the host uses %+v, but there are only %+v", u, declared)
		}
	}
}

var spacingAndNullability = regexp.MustCompile(`\s|_Nonnull|_Nullable`)

// implements fails unless a host has a body for each method that a pattern finds declared.
func implements(t *testing.T, host, declarations, pattern string) {
	t.Helper()
	methods := regexp.MustCompile(pattern).FindAllString(declarations, -1)
	if len(methods) == 0 {
		t.Errorf("found no %s", pattern)
	}
	host = spacingAndNullability.ReplaceAllString(host, "")
	for _, method := range methods {
		if !strings.Contains(host, spacingAndNullability.ReplaceAllString(method, "")+"{") {
			t.Errorf("the host lacks %s", method)
		}
	}
}

func TestTheHostsAgreeWithTheBindings(t *testing.T) {
	out := t.TempDir()
	run(t, "go", "tool", "gobind", "-lang=java,objc", "-javapkg=com.example.throne", "-outdir="+out, ".")
	java, objc := out+"/java/com/example/throne/mobile/", out+"/src/gobind/"
	engine := strings.TrimSpace(run(t, "go", "list", "-m", "-f", "{{.Dir}}", "github.com/hajimehoshi/ebiten/v2"))
	views := engine + "/cmd/ebitenmobile/_files/"

	for _, skipped := range regexp.MustCompile(`// skipped.*`).FindAllString(read(t, java+"*", objc+"*"), -1) {
		t.Error(skipped)
	}
	t.Run("Android", func(t *testing.T) {
		host, view := code(t, javaSources), code(t, views+"EbitenView.java")
		agree(t, uses(host, `\bMobile\.(\w+)`), uses(code(t, java+"Mobile.java"), `public static (?:native|final) \S+ (\w+)`))
		implements(t, host, code(t, java+"Platform.java"), `public \S+ \w+\(.*\)`)

		const direct = `\bEbitenmobileview\.([a-z]\w+)`
		within(t, uses(host, direct), uses(view, direct))
		agree(t, uses(host, `\bview\.(\w+Game)\b`), uses(view, `public void (\w+Game)\b`))
		const handlers = `(?:public|protected) \w+ (on\w+)`
		within(t, uses(code(t, strings.Replace(javaSources, "*", "GameView", 1)), handlers), uses(view, handlers))
	})
	t.Run("iOS", func(t *testing.T) {
		host, header, view := code(t, "ios/Throne/*.m"), code(t, objc+"Mobile.objc.h"), code(t, views+"EbitenViewController.h")
		agree(t, uses(host, `\b(Mobile\w+)`), uses(header, `FOUNDATION_EXPORT .*? (Mobile\w+)`), "MobileBack", "MobileOpenText")
		protocol := regexp.MustCompile(`(?s)@protocol MobilePlatform <.*?@end`).FindString(header)
		implements(t, host, protocol, `- [^;]+`)
		agree(t, uses(host, `(?:shared |super )(\w+Game\w*)`), uses(view, `- \(void\)(\w+)`))
	})
}
