package picture

import (
	"image"
	"math"
)

// plane is a picture's values from 0 to 255, row by row, with one or three for each pixel.
type plane struct {
	width, height, channels int
	values                  []float64
}

// pattern is a plane less its mean.
type pattern struct {
	plane
	energy float64 // the sum of the squares
}

// planeOf lays a picture over white.
func planeOf(picture image.Image) plane {
	bounds := picture.Bounds()
	p := plane{bounds.Dx(), bounds.Dy(), 3, make([]float64, 0, bounds.Dx()*bounds.Dy()*3)}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			r, g, b, a := picture.At(x, y).RGBA()
			white := 0xffff - a
			p.values = append(p.values, float64(r+white)/257, float64(g+white)/257, float64(b+white)/257)
		}
	}
	return p
}

func (p plane) grey() plane {
	grey := plane{p.width, p.height, 1, make([]float64, p.width*p.height)}
	for i, value := range p.values {
		grey.values[i/p.channels] += value / float64(p.channels)
	}
	return grey
}

// resized gives each new pixel the mean of the area that it covers.
func (p plane) resized(scale float64) plane {
	if scale == 1 {
		return p
	}
	const rounding = 1e-6
	out := plane{width: int(float64(p.width)*scale + rounding), height: int(float64(p.height)*scale + rounding), channels: p.channels}
	out.values = make([]float64, out.width*out.height*p.channels)
	shared := func(from, to int) float64 { // how much of an old pixel lies in a new one
		return math.Min(float64(from+1)*scale, float64(to+1)) - math.Max(float64(from)*scale, float64(to))
	}
	for y := range out.height {
		for x := range out.width {
			pixel := out.values[(y*out.width+x)*p.channels:]
			for oldY := int(float64(y) / scale); oldY < p.height && float64(oldY)*scale < float64(y+1); oldY++ {
				for oldX := int(float64(x) / scale); oldX < p.width && float64(oldX)*scale < float64(x+1); oldX++ {
					weight := shared(oldY, y) * shared(oldX, x)
					for channel := range p.channels {
						pixel[channel] += weight * p.values[(oldY*p.width+oldX)*p.channels+channel]
					}
				}
			}
		}
	}
	return out
}

func (p plane) centred() pattern {
	mean := 0.0
	for _, value := range p.values {
		mean += value / float64(len(p.values))
	}
	out := pattern{plane: plane{p.width, p.height, p.channels, make([]float64, len(p.values))}}
	for i, value := range p.values {
		out.values[i] = value - mean
		out.energy += out.values[i] * out.values[i]
	}
	return out
}
