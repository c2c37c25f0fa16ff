package glsl

import (
	"slices"
	"strings"
)

// Side says how a shader multiplies a position by a matrix.
type Side int

// The opposite of a side is its negative.
const (
	// ByRows is vector * matrix, or transpose(matrix) * vector.
	ByRows Side = iota - 1
	Unclear
	// ByColumns is matrix * vector.
	ByColumns
)

// product is where a matrix is multiplied: the bytes of the source that stand for it.
type product struct {
	side       Side
	start, end int
}

// Only so many uses of a matrix are looked at, through so many other variables.
const mostUses, mostHops = 4, 3

// SideOf says how a matrix is multiplied on its way to gl_Position, and which bytes of the source
// stand for it. The name may be the first of an Assembled matrix.
func (s *Shader) SideOf(name string) (side Side, start, end int) {
	found, known := s.sides[name]
	if !known {
		found = s.productOf(name, mostHops)
		s.sides[name] = found
	}
	return found.side, found.start, found.end
}

func (s *Shader) productOf(name string, hops int) (found product) {
	uses := 0
	for _, each := range s.placing[name] {
		for at, token := range each {
			if token.Text != name || isAssignment(each.text(at+1)) {
				continue
			}
			first, last := at, at
			if s.Assembled[name] != nil && each.text(at-2) == "mat4" && each.text(at+7) == ")" {
				first, last = at-2, at+7
			}
			if uses++; uses > mostUses || each.text(last+1) == "[" {
				return product{}
			}
			switch side := s.sideAround(each, first, last, hops); {
			case side == Unclear:
			case side == -found.side:
				return product{}
			case found.side == Unclear:
				found = product{side, each[first].At, each[last].End()}
			}
		}
	}
	return found
}

// sideAround widens a matrix to the product and the brackets round it, until it meets a vector.
func (s *Shader) sideAround(each statement, first, last, hops int) Side {
	for flip := Side(1); ; {
		before, after := each.text(first-1), each.text(last+1)
		switch {
		case after == "*":
			end := each.endOfOperand(last + 2)
			if s.isVector(each[last+2 : end+1]) {
				return flip * ByColumns
			}
			last = end
		case before == "*":
			start := each.startOfOperand(first - 2)
			if s.isVector(each[start : first-1]) {
				return flip * ByRows
			}
			first = start
		case before == "(" && after == ")" && each.text(first-2) == "transpose":
			flip, first, last = -flip, first-2, last+1
		case before == "(" && after == ")" && !isName(each.text(first-2)):
			first, last = first-1, last+1
		case before == "*=" && s.isVector(each[:first-1]):
			return flip * ByRows
		case (before == "=" || before == "*=") && after == "" && hops > 0:
			return flip * s.productOf(each.text(first-2), hops-1).side
		default:
			return Unclear
		}
	}
}

func (s statement) endOfOperand(at int) int {
	if s.text(at) == "(" {
		at = s.partner(at)
	}
	for s.text(at+1) == "(" || s.text(at+1) == "[" {
		at = s.partner(at + 1)
	}
	return min(at, len(s)-1)
}

func (s statement) startOfOperand(at int) int {
	if s.text(at) == ")" || s.text(at) == "]" {
		if at = s.partner(at); isName(s.text(at - 1)) {
			at--
		}
	}
	return max(at, 0)
}

func (s *Shader) isVector(operand statement) bool {
	// Matrices are made from vectors too.
	if first := operand.text(0); first != "(" && first != "vec4" && first != "vec3" {
		return strings.HasPrefix(s.types[first], "vec")
	}
	return slices.ContainsFunc(operand, func(token Token) bool {
		return token.Text == "vec4" || token.Text == "vec3" || s.types[token.Text] == "vec4"
	})
}
