package obj

import (
	"errors"
	"strconv"
	"strings"
)

// geometry is the OBJ's lists as written.
type geometry struct {
	positions list[vector]
	uvs       list[[2]float32]
	normals   list[[3]float32] // unit length, or zero
	corners   list[corner]
	faces     list[face]
}

// corner holds an index into each of three lists, counted from 1; 0 is none.
type corner [3]int32

const (
	positionSlot = iota
	uvSlot
	normalSlot
)

var slotKeywords = [3]string{"v", "vt", "vn"}

// face is a run of corners.
type face struct {
	first, line int32
	group       uint32 // of smoothing; 0 is flat
	count, part uint16
}

func (g *geometry) lengths() [3]int {
	return [3]int{g.positions.length, g.uvs.length, g.normals.length}
}

func (p *parser) readFace(at place, text string) error {
	corners := &p.geometry.corners
	first, hasUV := corners.length, false
	// The first two corners wait here, so that a short face leaves no trace.
	var waiting [2]corner
	count := 0
	lengths := p.geometry.lengths()
	for {
		var next corner
		if length := plainCorner(text, &next, &lengths); length > 0 {
			text = text[length:]
		} else {
			var word string
			if word, text = nextValue(text); word == "" {
				break
			}
			var err error
			if next, err = readCorner(at, word, lengths); err != nil {
				return err
			}
		}
		if count == MaxCorners {
			return at.problem(TooManyCorners, strconv.Itoa(MaxCorners))
		}
		hasUV = hasUV || next[uvSlot] != 0
		switch count {
		case 0, 1:
			waiting[count] = next
		case 2:
			corners.add(waiting[0])
			corners.add(waiting[1])
			corners.add(next)
		default:
			corners.add(next)
		}
		count++
	}
	if count < 3 {
		p.warnOnce(at, ShortFace, "")
		return nil
	}
	if p.triangles += count - 2; p.triangles > MaxTriangles {
		return at.problem(TooManyTriangles, strconv.Itoa(MaxTriangles))
	}
	if p.part < 0 {
		if err := p.usePart(); err != nil {
			return err
		}
	}
	usage := &p.usages[p.part]
	usage.triangles += count - 2
	usage.hasUV = usage.hasUV || hasUV
	p.geometry.faces.add(face{int32(first), int32(at.line), p.group, uint16(count), uint16(p.part)})
	return nil
}

// plainCorner reads a space and a faultless corner in one pass, and returns how
// many bytes they take. It returns 0 to leave anything else to readCorner.
func plainCorner(text string, result *corner, lengths *[3]int) int {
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
		if optional := digits == 0 && slot != positionSlot && !negative; digits > mostDigits || index < 1 && !optional {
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
func readCorner(at place, word string, lengths [3]int) (corner, error) {
	var result corner
	rest := word
	for slot := range result {
		var digits string
		digits, rest, _ = strings.Cut(rest, "/")
		if digits == "" {
			continue
		}
		index, err := strconv.Atoi(digits)
		if err != nil && !errors.Is(err, strconv.ErrRange) {
			return result, at.problem(NotANumber, word)
		}
		if index < 0 {
			index += lengths[slot] + 1
		}
		// No file within the size limit has as many entries as bytes.
		if index < 1 || index > MaxBytes {
			return result, at.problem(IndexOutOfRange, slotKeywords[slot]+" "+digits)
		}
		result[slot] = int32(index)
	}
	if rest != "" || result[positionSlot] == 0 {
		return result, at.problem(BadCorner, word)
	}
	return result, nil
}
