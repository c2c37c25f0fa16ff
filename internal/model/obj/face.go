package obj

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"instancinglab/internal/model"
)

var slotKeywords = [3]string{"v", "vt", "vn"}

func (p *parser) lengths() [3]int {
	return [3]int{p.Positions.Length, p.UVs.Length, p.Normals.Length}
}

func (p *parser) readFace(at model.Place, text string) *model.Problem {
	if p.lines.ended && isCutOff(text) {
		return at.Problem(model.CutInFace, "")
	}
	corners := &p.Corners
	first, hasUV := corners.Length, false
	// The first two corners wait here, so that a short face leaves no trace.
	var waiting [2]model.Corner
	count := 0
	lengths := p.lengths()
	for {
		var next model.Corner
		if length := plainCorner(text, &next, &lengths); length > 0 {
			text = text[length:]
		} else {
			var word string
			if word, text = nextValue(text); word == "" {
				break
			}
			var problem *model.Problem
			if next, problem = readCorner(at, word, lengths); problem != nil {
				return problem
			}
		}
		if count == model.MaxCorners {
			return at.Problem(model.TooManyCorners, strconv.Itoa(model.MaxCorners))
		}
		hasUV = hasUV || next[model.UVSlot] != 0
		switch count {
		case 0, 1:
			waiting[count] = next
		case 2:
			corners.Add(waiting[0])
			corners.Add(waiting[1])
			corners.Add(next)
		default:
			corners.Add(next)
		}
		count++
	}
	if count < 3 {
		p.warnOnce(at, model.ShortFace, "")
		return nil
	}
	if p.part < 0 {
		if problem := p.usePart(); problem != nil {
			return problem
		}
	}
	p.usages[p.part].hasUV = p.usages[p.part].hasUV || hasUV
	p.Faces.Add(model.Face{First: int32(first), Line: int32(at.Line), Group: p.group, Count: uint16(count), Material: uint16(p.part)})
	return p.AddTriangles(at, p.part, count-2)
}

// isCutOff judges a face that ends its file with no line ending. A download that
// broke off leaves too few corners, or a last one shorter than all the others.
func isCutOff(text string) bool {
	form := func(corner string) int {
		// Grows with each slash, and with the first digit after it.
		return 2*strings.Count(corner, "/") + len(strings.TrimRight(corner[len(corner)-1:], "/-"))
	}
	count, least, last := 0, math.MaxInt, math.MaxInt
	for word, rest := nextValue(text); word != ""; word, rest = nextValue(rest) {
		count, least, last = count+1, min(least, last), form(word)
	}
	return count < 3 || last < least
}

// checkIndices waits for the end of the file, since an index may point ahead.
// Normals are left out: one that is not there is computed.
func (p *parser) checkIndices(job *model.Job) {
	lengths := p.lengths()
	for number := range p.Faces.Length {
		face := p.Faces.At(number)
		for index := range int(face.Count) {
			corner := p.Corners.At(int(face.First) + index)
			for slot := range model.NormalSlot {
				if int(corner[slot]) > lengths[slot] {
					at := model.Place{File: p.lines.file, Line: int(face.Line)}
					job.Refuse(at, model.IndexOutOfRange, slotKeywords[slot]+" "+strconv.Itoa(int(corner[slot])))
				}
			}
		}
		job.Advance(0, int(face.Count))
	}
}

// plainCorner reads a space and a faultless corner in one pass, and returns how
// many bytes they take. It returns 0 to leave anything else to readCorner.
func plainCorner(text string, result *model.Corner, lengths *[3]int) int {
	if text == "" || text[0] != ' ' {
		return 0
	}
	end := 0
	for slot := range result {
		end++
		negative := end < len(text) && text[end] == '-'
		if negative {
			end++
		}
		start, index := end, 0
		for ; end < len(text) && isDigit(text[end]); end++ {
			index = index*10 + int(text[end]-'0')
		}
		digits := end - start
		if negative && index > 0 {
			index = lengths[slot] + 1 - index
		}
		const mostDigits = 8 // below MaxBytes
		if optional := digits == 0 && slot != model.PositionSlot && !negative; digits > mostDigits || index < 1 && !optional {
			return 0
		}
		result[slot] = int32(index)
		if end == len(text) || isSpace(text[end]) {
			return end
		}
		if text[end] != '/' {
			break
		}
	}
	return 0
}

// readCorner reads v, v/vt, v//vn or v/vt/vn. A positive index may point ahead
// in the file, so its upper bound is checked once the lists are complete.
func readCorner(at model.Place, word string, lengths [3]int) (model.Corner, *model.Problem) {
	var result model.Corner
	rest := word
	for slot := range result {
		var digits string
		digits, rest, _ = strings.Cut(rest, "/")
		if digits == "" {
			continue
		}
		index, err := strconv.Atoi(digits)
		if err != nil && !errors.Is(err, strconv.ErrRange) {
			return result, at.Problem(model.NotANumber, word)
		}
		if index < 0 {
			index += lengths[slot] + 1
		}
		// No file within the size limit has as many entries as bytes.
		if index < 1 || index > model.MaxBytes {
			if slot == model.NormalSlot {
				continue
			}
			return result, at.Problem(model.IndexOutOfRange, slotKeywords[slot]+" "+digits)
		}
		result[slot] = int32(index)
	}
	if rest != "" || result[model.PositionSlot] == 0 {
		return result, at.Problem(model.BadCorner, word)
	}
	return result, nil
}
