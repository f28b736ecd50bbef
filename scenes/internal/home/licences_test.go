package home_test

import (
	"testing"

	"throne/scenes/internal/drive"
	"throne/sim/career"
)

func TestALicenceIsSetToItsLastWord(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(0)), "licences", drive.Desktop)
	p.Wait(0.5)
	p.Expect("AndroidX", "Apache License", "limitations under the License.")
	p.Tap("Licence more")
	p.Expect("Barlow", "OTHER DEALINGS IN THE FONT SOFTWARE.")
}
