package bridge

import (
	"encoding/binary"
	"math"
	"reflect"
)

// These start each value of a packet. web/bridge/unpack.js reads them.
const (
	tagNull = iota
	tagFalse
	tagTrue
	tagNumber
	tagString
	tagArray
	tagObject
	tagAttachment
)

// packet is a Go value written out for JavaScript. Setting each property through syscall/js would
// be most of the cost of a step of a slider, and JSON has neither NaN nor bytes.
type packet struct {
	data []byte
	// attachments are the byte slices, which can be too large to copy twice.
	attachments [][]byte
}

// add writes a nil slice as an empty array.
func (p *packet) add(value reflect.Value) {
	switch kind := value.Kind(); {
	case kind == reflect.Invalid:
		p.data = append(p.data, tagNull)
	case kind == reflect.Pointer || kind == reflect.Interface:
		p.add(value.Elem())
	case value.Type() == reflect.TypeFor[[]byte]():
		p.start(tagAttachment, len(p.attachments))
		p.attachments = append(p.attachments, value.Bytes())
	case kind == reflect.Bool && value.Bool():
		p.data = append(p.data, tagTrue)
	case kind == reflect.Bool:
		p.data = append(p.data, tagFalse)
	case kind == reflect.String:
		p.addString(value.String())
	case kind == reflect.Slice || kind == reflect.Array:
		p.start(tagArray, value.Len())
		for index := range value.Len() {
			p.add(value.Index(index))
		}
	case kind == reflect.Map:
		p.start(tagObject, value.Len())
		for entries := value.MapRange(); entries.Next(); {
			p.addString(entries.Key().String())
			p.add(entries.Value())
		}
	case kind == reflect.Struct:
		properties := propertiesOf(value.Type())
		p.start(tagObject, len(properties))
		for _, property := range properties {
			p.addString(property.name)
			p.add(value.Field(property.field))
		}
	case value.CanInt():
		p.addNumber(float64(value.Int()))
	case value.CanUint():
		p.addNumber(float64(value.Uint()))
	default:
		p.addNumber(value.Float())
	}
}

func (p *packet) start(tag byte, number int) {
	p.data = binary.LittleEndian.AppendUint32(append(p.data, tag), uint32(number))
}

func (p *packet) addString(text string) {
	p.start(tagString, len(text))
	p.data = append(p.data, text...)
}

func (p *packet) addNumber(number float64) {
	p.data = binary.LittleEndian.AppendUint64(append(p.data, tagNumber), math.Float64bits(number))
}

type property struct {
	name  string
	field int
}

var knownProperties = map[reflect.Type][]property{}

func propertiesOf(kind reflect.Type) []property {
	properties, known := knownProperties[kind]
	if !known {
		for field := range kind.NumField() {
			if name := PropertyOf(kind.Field(field)); name != "" {
				properties = append(properties, property{name, field})
			}
		}
		knownProperties[kind] = properties
	}
	return properties
}
