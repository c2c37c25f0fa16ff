package gltf

import (
	"math"
	"strconv"

	"instancinglab/internal/model"
)

const (
	// maxEntries caps each list of the JSON, such as its nodes.
	maxEntries = 200_000
	// lookUpWork is the cost of one trip to the browser for a value.
	lookUpWork = 60
	// none stands for an index that is left out.
	none = -1
)

// value is a place in the JSON. Asked for a type that it does not have, it
// refuses the file and says where it is.
type value struct {
	reader *reader
	raw    any
	parent *value
	// It is its parent's member of this name or, without one, element of this index.
	name  string
	index int
}

func (v *value) path() string {
	switch {
	case v.parent == nil:
		return ""
	case v.name == "":
		return v.parent.path() + "[" + strconv.Itoa(v.index) + "]"
	case v.parent.parent == nil:
		return v.name
	}
	return v.parent.path() + "." + v.name
}

func (v *value) refuse(code string) { v.reader.refuse(code, v.path()) }

// require refuses unless something holds.
func (v *value) require(holds bool, code string) {
	if !holds {
		v.refuse(code)
	}
}

func (v *value) exists() bool { return v.raw != nil }

// member of what is absent is absent.
func (v *value) member(name string) *value {
	child := &value{reader: v.reader, parent: v, name: name}
	if v.exists() {
		object, is := v.raw.(model.JSON)
		v.require(is, model.BadValue)
		child.raw = object.Member(name)
		v.reader.job.Advance(0, lookUpWork)
	}
	return child
}

func (v *value) extension(name string) *value { return v.member("extensions").member(name) }

// length is 0 for a list that is absent.
func (v *value) length() int {
	if !v.exists() {
		return 0
	}
	list, is := v.raw.(model.JSON)
	v.require(is && list.Length() >= 0, model.BadValue)
	if list.Length() > maxEntries {
		v.reader.refuse(model.TooManyEntries, strconv.Itoa(maxEntries))
	}
	return list.Length()
}

// element takes an index below the length.
func (v *value) element(index int) *value {
	v.reader.job.Advance(0, lookUpWork)
	return &value{reader: v.reader, raw: v.raw.(model.JSON).Element(index), parent: v, index: index}
}

func (v *value) elements() []*value {
	all := make([]*value, v.length())
	for index := range all {
		all[index] = v.element(index)
	}
	return all
}

// follow gives the entry that this index names in one of the root's lists.
func (v *value) follow(list string) *value {
	entries := v.reader.root.member(list)
	entry := entries.element(v.below(entries.length()))
	entry.require(entry.exists(), model.BadValue)
	return entry
}

// below is an index into something of a length.
func (v *value) below(length int) int {
	index := v.count()
	v.require(index < length, model.OutOfBounds)
	return index
}

// count is a whole number, small enough that products of two cannot overflow.
func (v *value) count() int {
	number, is := v.raw.(float64)
	v.require(is && number >= 0 && number == math.Floor(number), model.BadValue)
	v.require(number <= math.MaxInt32, model.OutOfBounds)
	return int(number)
}

func (v *value) countOr(absent int) int {
	if !v.exists() {
		return absent
	}
	return v.count()
}

func (v *value) numberOr(absent float64) float64 {
	if !v.exists() {
		return absent
	}
	number, is := v.raw.(float64)
	v.require(is && model.Fits(number), model.BadValue)
	return number
}

// numbersOr is a list as long as its default.
func (v *value) numbersOr(absent ...float64) []float64 {
	if v.exists() {
		v.require(v.length() == len(absent), model.BadValue)
		for index := range absent {
			// Exporters write NaN as null.
			element := v.element(index)
			element.require(element.exists(), model.BadValue)
			absent[index] = element.numberOr(0)
		}
	}
	return absent
}

// text is "" if absent.
func (v *value) text() string {
	text, is := v.raw.(string)
	v.require(is || !v.exists(), model.BadValue)
	return text
}

func (v *value) isTrue() bool { return v.raw == true }
