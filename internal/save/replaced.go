package save

import "slices"

const (
	replacedStem = "profile.replaced"
	// longestGap is how many numbers in a row a player may have deleted without hiding the later copies.
	longestGap = 20
)

// Replaced is a profile that an import took the place of.
type Replaced struct {
	File string
	Export
}

// KeepReplaced stores e under a spare name, which it returns.
func (a Archive) KeepReplaced(e Export) (file string, err error) {
	data, _, err := e.Encode()
	if err != nil {
		return "", err
	}
	unlock, err := a.Storage.Lock()
	if err != nil {
		return "", err
	}
	defer unlock()
	file, err = spareName(a.Storage, replacedStem)
	if err != nil {
		return "", err
	}
	return file, a.Storage.Write(file, data)
}

// Supersede puts one replaced profile's file in the place of another's, which has been restored.
func (a Archive) Supersede(restored, with string) error {
	unlock, err := a.Storage.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	return a.Storage.Rename(with, restored)
}

// Replaced returns those replaced profiles that can be read, the highest number first.
func (a Archive) Replaced() (found []Replaced) {
	last := 0
	for n := 1; n <= last+longestGap; n++ {
		file := numberedName(replacedStem, n)
		data, err := a.Storage.Read(file)
		if err != nil {
			continue
		}
		last = n
		if e, err := DecodeExport(data); err == nil {
			found = append(found, Replaced{file, e})
		}
	}
	slices.Reverse(found)
	return found
}
