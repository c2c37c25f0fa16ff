package obj

import "strings"

var pathCleaner = strings.NewReplacer(`\ `, " ", `\\`, "/", `\`, "/", `"`, "")

// cleanPath returns a copy with forward slashes and no escapes or quotes.
func cleanPath(text string) string {
	return strings.Clone(pathCleaner.Replace(trim(text)))
}

// pathKey compares whole paths whatever their case or slashes.
func pathKey(name string) string {
	return strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(name, `\`, "/")), "./")
}

// baseKey compares file names whatever their case or folder.
func baseKey(name string) string {
	return strings.ToLower(name[strings.LastIndexAny(name, `/\`)+1:])
}

// hasExtension reports whether text ends like a file name: a dot, a letter,
// and up to three more characters.
func hasExtension(text string) bool {
	text = strings.TrimSuffix(text, `"`)
	tail := text[max(0, len(text)-5):]
	dot := strings.LastIndexByte(tail, '.')
	return dot >= 0 && dot+1 < len(tail) && !isDigit(tail[dot+1]) && !strings.Contains(tail[dot:], " ")
}

// cutPathComment keeps the # of "Map #3.png": a comment comes after a whole
// file name, or has a space after its #.
func cutPathComment(text string) string {
	return cutComment(trim(text), func(before, after string) bool {
		return hasExtension(before) || after == "" || isSpace(after[0])
	})
}

// libraryPaths splits an mtllib statement. Spaces both separate files and,
// unescaped, sit inside their names, so a name runs until it ends in ".mtl".
func libraryPaths(text string) []string {
	var paths []string
	text = cutPathComment(text)
	start := 0
	for word, rest := nextWord(text); word != ""; word, rest = nextWord(rest) {
		if rest == "" || strings.HasSuffix(strings.ToLower(strings.TrimSuffix(word, `"`)), ".mtl") {
			end := len(text) - len(rest)
			if name := cleanPath(text[start:end]); name != "" {
				paths = append(paths, name)
			}
			start = end
		}
	}
	return paths
}

// mapOptions gives the most arguments that each option of a map takes. Only
// the first is required; the others are numbers.
var mapOptions = map[string]int{
	"-blendu": 1, "-blendv": 1, "-bm": 1, "-boost": 1, "-cc": 1, "-clamp": 1, "-colorspace": 1,
	"-imfchan": 1, "-texres": 1, "-type": 1, "-mm": 2, "-o": 3, "-s": 3, "-t": 3,
}

// mapPath returns the image of a map statement, without the options before or
// after it, or "" if it names none.
func mapPath(text string) string {
	for {
		option, rest := nextWord(text)
		most := mapOptions[option]
		if most == 0 {
			break
		}
		_, text = nextWord(rest)
		for range most - 1 {
			word, after := nextWord(text)
			if _, ok := parseNumber(word); ok {
				text = after
			}
		}
	}
	text = cutPathComment(text)
	for word, rest := nextWord(text); word != ""; word, rest = nextWord(rest) {
		if next, _ := nextWord(rest); mapOptions[next] > 0 && hasExtension(word) {
			text = text[:len(text)-len(rest)]
			break
		}
	}
	if text == "." { // Blender's path for an image that was never saved
		return ""
	}
	return cleanPath(text)
}

// fileIndex finds files by name. The whole path is tried before the base name,
// so that oak/bark.png and pine/bark.png stay apart when folders are known.
type fileIndex struct {
	byPath, byBase map[string]int
}

func newFileIndex(names []string) fileIndex {
	files := fileIndex{map[string]int{}, map[string]int{}}
	// Backwards, so that the first of two namesakes wins.
	for index := len(names) - 1; index >= 0; index-- {
		files.byPath[pathKey(names[index])] = index
		files.byBase[baseKey(names[index])] = index
	}
	return files
}

func (f fileIndex) find(name string) (index int, found bool) {
	if index, found = f.byPath[pathKey(name)]; !found {
		index, found = f.byBase[baseKey(name)]
	}
	return index, found
}
