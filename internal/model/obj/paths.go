package obj

import (
	"strings"

	"instancinglab/internal/model"
)

// cleanPath returns a copy with forward slashes and no escapes or quotes.
func cleanPath(text string) string {
	path := trim(text)
	// A strings.Replacer would add 7 KB to the download.
	for _, change := range [...][2]string{{`\\`, "/"}, {`\ `, " "}, {`\`, "/"}, {`"`, ""}} {
		path = strings.ReplaceAll(path, change[0], change[1])
	}
	return strings.Clone(path)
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

// imageMap is a map statement.
type imageMap struct {
	// path is "" if it names no image.
	path          string
	offset, scale [2]float64
	clamps        bool
}

// readMap takes options from before the image's name and after it.
func readMap(text string) imageMap {
	result := imageMap{scale: [2]float64{1, 1}}
	text = cutPathComment(result.readOptions(text))
	for word, rest := nextWord(text); word != ""; word, rest = nextWord(rest) {
		if next, _ := nextWord(rest); mapOptions[next] > 0 && hasExtension(word) {
			result.readOptions(rest)
			text = text[:len(text)-len(rest)]
			break
		}
	}
	if text != "." { // Blender's path for an image that was never saved
		result.path = cleanPath(text)
	}
	return result
}

// readOptions returns the text that follows them.
func (m *imageMap) readOptions(text string) string {
	for {
		option, rest := nextWord(text)
		most := mapOptions[option]
		if most == 0 {
			return text
		}
		for place := range most {
			word, after := nextWord(rest)
			value, isNumber := parseNumber(word)
			if place > 0 && !isNumber {
				break
			}
			rest = after
			switch {
			case option == "-clamp":
				m.clamps = strings.EqualFold(word, "on")
			case option == "-o" && isNumber && place < 2:
				m.offset[place] = value
			case option == "-s" && isNumber && place < 2:
				m.scale[place] = value
			}
		}
		text = rest
	}
}

// transform is the map's scale and offset, for a v that runs down the image.
func (m *imageMap) transform() *model.UVTransform {
	if m.offset == [2]float64{} && m.scale == [2]float64{1, 1} {
		return nil
	}
	return &model.UVTransform{{m.scale[0], 0, m.offset[0]}, {0, m.scale[1], 1 - m.offset[1] - m.scale[1]}}
}
