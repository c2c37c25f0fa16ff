package capture

import (
	"encoding/base64"
	"math"
	"strconv"
	"strings"

	"instancinglab/internal/model"
)

// Refusal is why a file was not opened. The page has the words for each code.
type Refusal struct {
	Code string
	// Detail is a place in the file, or a number.
	Detail string
}

// longestName keeps a name from swamping a sentence.
const longestName = 80

// object is one of the file's. Asked for a member that is not as the format says, it panics with a Refusal.
type object struct {
	json model.JSON
	// It is the member of this name in its parent or, with an index of 0 or more, an item of that member.
	parent *object
	name   string
	index  int
}

func (o *object) path(member string) string {
	if o.parent == nil {
		return member
	}
	return o.parent.path(o.name) + "[" + strconv.Itoa(o.index) + "]." + member
}

func (o *object) require(holds bool, member string) {
	if !holds {
		panic(Refusal{"field", o.path(member)})
	}
}

// member is the zero value if it is absent.
func member[T any](o *object, name string) T {
	raw := o.json.Member(name)
	value, is := raw.(T)
	o.require(is || raw == nil, name)
	return value
}

func (o *object) has(name string) bool { return o.json.Member(name) != nil }

func (o *object) isTrue(name string) bool { return member[bool](o, name) }

// whole is a whole number from least to most.
func (o *object) whole(name string, least, most int) int {
	number := member[float64](o, name)
	o.require(number == math.Trunc(number) && number >= float64(least) && number <= float64(most), name)
	return int(number)
}

// number is any that a GLint or a GLuint can hold.
func (o *object) number(name string) int { return o.whole(name, math.MinInt32, math.MaxUint32) }

// offset takes a program's pointer too, which is then far beyond any buffer.
func (o *object) offset(name string) int {
	const far = 1 << 48
	if number := member[float64](o, name); number >= 0 && number < far {
		return int(number)
	}
	return far
}

func (o *object) text(name string) string { return member[string](o, name) }

// word is a name that goes into a sentence, where a backtick would mean code.
func (o *object) word(name string) string {
	text := o.text(name)
	return strings.NewReplacer("`", "'", "\n", " ").Replace(strings.ToValidUTF8(text[:min(len(text), longestName)], ""))
}

// bytes is nil if it is absent.
func (o *object) bytes(name string) []byte {
	text, is := o.json.Member(name).(string)
	if !is {
		o.require(!o.has(name), name)
		return nil
	}
	data, err := base64.StdEncoding.DecodeString(text)
	o.require(err == nil, name)
	return data
}

// list has no items if it is absent.
func (o *object) list(name string, most int) (list model.JSON, length int) {
	if list = member[model.JSON](o, name); list != nil {
		length = list.Length()
		o.require(length >= 0 && length <= most, name)
	}
	return list, length
}

// objects reads each item of a list.
func objects[T any](o *object, name string, most int, read func(*object) T) (all []T) {
	list, length := o.list(name, most)
	for index := range length {
		item, is := list.Element(index).(model.JSON)
		o.require(is, name)
		all = append(all, read(&object{item, o, name, index}))
	}
	return all
}

// choose gives the item that a member numbers, or nil for -1.
func choose[T any](o *object, name string, items []*T) *T {
	o.require(o.has(name), name)
	if index := o.whole(name, -1, len(items)-1); index >= 0 {
		return items[index]
	}
	return nil
}
