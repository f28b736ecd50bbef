package scenes

import (
	"testing"

	"throne/sim/career"
)

func TestALicenceIsSetToItsLastWord(t *testing.T) {
	p := start(t, hostWith(t, career.New(0)), "licences", desktop)
	p.wait(0.5)
	p.expect("AndroidX", "Apache License", "limitations under the License.")
	p.tap("Licence more")
	p.expect("Barlow", "OTHER DEALINGS IN THE FONT SOFTWARE.")
}
