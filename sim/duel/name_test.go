package duel

import "testing"

func TestNamesInLivingAlphabetsAreKeptAsTheyAreTyped(t *testing.T) {
	names := []string{
		"Hùng Vương", "Əli Şəmşir", "Ọ̀ṣun", "Gŵyr Ẁ", "Kamehameha ʻEkahi", "O’Neill ‘Red’", "Мар’ян Обʼєднувач", "Gal·la",
		"Lǚ Bù", "GROẞ", "Ǧeeǥǥ", "Αλέξανδρος", "Anne–Marie",
	}
	for _, name := range names {
		if cleaned, err := CleanName(name); cleaned != name || err != nil {
			t.Errorf("%s became %q: %v", name, cleaned, err)
		}
	}
}
