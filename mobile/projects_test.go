package mobile

import (
	"encoding/json"
	"encoding/xml"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
)

const manifest = "android/app/src/main/AndroidManifest.xml"

func expect(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("there is no %q in\n%s", phrase, text)
		}
	}
}

func TestNoChangeOfConfigurationMakesTheActivityAgain(t *testing.T) {
	var m struct {
		Activity struct {
			Changes  string `xml:"configChanges,attr"`
			Keyboard string `xml:"windowSoftInputMode,attr"`
		} `xml:"application>activity"`
	}
	if err := xml.Unmarshal([]byte(read(t, manifest)), &m); err != nil {
		t.Fatal(err)
	}
	for change := range strings.FieldsSeq(`orientation screenSize smallestScreenSize screenLayout density fontScale
		uiMode keyboard keyboardHidden navigation locale layoutDirection`) {
		if !slices.Contains(strings.Split(m.Activity.Changes, "|"), change) {
			t.Errorf("configChanges lacks %s", change)
		}
	}
	if m.Activity.Keyboard != "adjustNothing" {
		t.Errorf("the keyboard's mode is %q", m.Activity.Keyboard)
	}
}

func TestTheManifestAndResourcesLink(t *testing.T) {
	const framework = "/usr/share/android-framework-res/framework-res.apk"
	_, noTool := exec.LookPath("aapt2")
	if _, noFramework := os.Stat(framework); noTool != nil || noFramework != nil {
		t.Skip("needs Debian's aapt and android-framework-res")
	}
	// Gradle fills in the first four. The rest are newer than API 29, which is all that Debian has.
	text := strings.NewReplacer(
		"<manifest ", `<manifest package="com.example.throne" `,
		"${applicationId}", "com.example.throne", "${siteHost}", "example.com", "${sitePath}", "/throne/",
		`android:enableOnBackInvokedCallback="true"`, "", "|fontWeightAdjustment|grammaticalGender|assetsPaths", "",
	).Replace(read(t, manifest))
	if strings.Contains(text, "${") {
		t.Errorf("a placeholder is not filled in:\n%s", text)
	}
	expect(t, read(t, "android/app/build.gradle"), "manifestPlaceholders.siteHost", "manifestPlaceholders.sitePath", "max-page-size=16384")

	dir := t.TempDir()
	if err := os.WriteFile(dir+"/AndroidManifest.xml", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	run(t, "aapt2", "compile", "--dir", "android/app/src/main/res", "-o", dir+"/res.zip")
	run(t, "aapt2", "link", "-I", framework, "--manifest", dir+"/AndroidManifest.xml", "--java", dir,
		"--min-sdk-version", "23", "--target-sdk-version", "36", "-o", dir+"/check.apk", dir+"/res.zip")
	expect(t, run(t, "aapt2", "dump", "badging", dir+"/check.apk"), "application-label:'Throne'", "android.permission.INTERNET",
		"launchable-activity: name='com.example.throne.MainActivity'", "icon='res/mipmap-anydpi-v26/icon.xml'", "uses-gl-es: '0x30000'")
	within(t, uses(code(t, javaSources), `[^.]\bR\.\w+\.(\w+)`), uses(code(t, dir+"/com/example/throne/R.java"), `final int (\w+)`))
}

func TestTheXcodeSpecNamesWhatExists(t *testing.T) {
	var spec struct {
		Targets map[string]struct {
			Settings struct{ Base map[string]any }
			Info     struct {
				Properties struct {
					Launch map[string]string `yaml:"UILaunchScreen"`
					Scenes struct {
						Roles map[string][]map[string]string `yaml:"UISceneConfigurations"`
					} `yaml:"UIApplicationSceneManifest"`
				}
			}
		}
	}
	if err := yaml.Unmarshal([]byte(read(t, "ios/project.yml")), &spec); err != nil {
		t.Fatal(err)
	}
	app := spec.Targets["Throne"]
	info := app.Info.Properties
	scenes := info.Scenes.Roles["UIWindowSceneSessionRoleApplication"]
	if len(scenes) != 1 {
		t.Fatalf("its scenes are %v", scenes)
	}
	expect(t, code(t, "ios/Throne/*.m"), "@implementation "+scenes[0]["UISceneDelegateClassName"]+"\n")

	icon, _ := app.Settings.Base["ASSETCATALOG_COMPILER_APPICON_NAME"].(string)
	for _, set := range []string{icon + ".appiconset", info.Launch["UIImageName"] + ".imageset", info.Launch["UIColorName"] + ".colorset"} {
		var contents struct {
			Images []struct{ Filename, Size string }
		}
		dir := filepath.Join("ios/Throne/Assets.xcassets", set)
		if err := json.Unmarshal([]byte(read(t, dir+"/Contents.json")), &contents); err != nil {
			t.Fatal(set, err)
		}
		for _, entry := range contents.Images {
			picture, err := png.Decode(strings.NewReader(read(t, filepath.Join(dir, entry.Filename))))
			if _, opaque := picture.(*image.RGBA); err != nil || entry.Size != "" && (!opaque || picture.Bounds().Dx() != 1024) {
				t.Errorf("%s is unreadable, or an icon that is not opaque and 1024 across: %v", entry.Filename, err)
			}
		}
	}
	for _, list := range []string{"ios/Links.entitlements", "ios/Throne/PrivacyInfo.xcprivacy"} {
		if err := xml.Unmarshal([]byte(read(t, list)), new(struct{})); err != nil {
			t.Error(list, err)
		}
	}
}

func TestABuildNamesAllThatItLacksAndNothingElse(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("needs a shell")
	}
	for _, c := range []struct {
		script string
		files  map[string]string // those in bin are commands, which print the text
		want   []string
	}{
		{"android", map[string]string{"bin/javac": "javac 11.0.2", "bin/gradle": "Gradle 8.9", "sdk/ndk/27/source.properties": "Pkg.Revision = 27.3.1"},
			[]string{"platform 36", "NDK r28", "it has 11.0.2", "it has 8.9"}},
		{"android", map[string]string{"bin/javac": "javac 21", "bin/gradle": "Gradle 9.0.0", "sdk/ndk/28/source.properties": "Pkg.Revision = 28.2.1"},
			[]string{"platform 36"}},
		{"android", map[string]string{"bin/javac": "javac 21", "bin/gradle": "Gradle 9.6.0", "sdk/ndk/28/source.properties": "Pkg.Revision = 28.2.1"},
			[]string{"platform 36", "from 8.13 to 9.5 on the PATH (it has 9.6.0)"}},
		{"ios", map[string]string{"bin/uname": "Darwin", "bin/xcodebuild": "Xcode 16.4", "bin/xcodegen": ""}, []string{"it has 16.4"}},
		{"ios", map[string]string{"bin/uname": "Linux", "bin/xcodebuild": "", "bin/xcodegen": ""}, []string{"a Mac", "Xcode 26"}},
	} {
		dir := t.TempDir()
		for name, text := range c.files {
			if strings.HasPrefix(name, "bin/") {
				text = "#!/bin/sh\necho " + text
			}
			_ = os.MkdirAll(filepath.Join(dir, filepath.Dir(name)), 0o700)
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text+"\n"), 0o700); err != nil {
				t.Fatal(err)
			}
		}
		build := exec.Command("sh", c.script+"/build.sh")
		build.Env = []string{"PATH=" + dir + "/bin:" + os.Getenv("PATH"), "ANDROID_HOME=" + dir + "/sdk"}
		out, err := build.CombinedOutput()
		expect(t, string(out), c.want...)
		if err == nil || len(regexp.MustCompile(`(?m)^  - `).FindAll(out, -1)) != len(c.want) {
			t.Errorf("%s ended with %v, saying\n%s", c.script, err, out)
		}
	}
}
