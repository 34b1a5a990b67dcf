#!/bin/sh
# Draws the demo's clips. They are checked in, so that the demo itself needs no ffmpeg.
set -eu
cd "$(dirname "$0")"

# draw FILE SIZE RED GREEN BLUE, where each colour is a formula of X, Y, W, H and the time T.
draw() {
  ffmpeg -v error -y -f lavfi -i "nullsrc=s=$2:r=24:d=4,format=gbrp,geq=r='$3':g='$4':b='$5'" \
    -c:v libx264 -preset veryslow -crf 27 -pix_fmt yuv420p -movflags +faststart \
    -fflags +bitexact -flags:v +bitexact "$1"
}

# mix AMOUNT FROM TO
mix() { echo "lerp($2,$3,clip($1,0,1))"; }

sun='(60-hypot(X-320,Y-190+14*T))/2'
hill='Y-255-22*sin(X/75+1)-9*sin(X/31)'
sunrise() { mix "$hill" "$(mix "$sun" "$(mix 'Y/260' "$1" "$2")" "$3")" "$4"; }
draw sunrise.mp4 640x360 "$(sunrise 70 255 255 44)" "$(sunrise 50 140 228 28)" "$(sunrise 130 90 150 72)"

waves() {
  far=$(mix 'Y-150-12*sin(X/55+T*PI/2)' "$1" "$2")
  middle=$(mix 'Y-215-16*sin(X/70-T*PI/2)' "$far" "$3")
  mix 'Y-285-20*sin(X/90+T*PI/2+2)' "$middle" "$4"
}
draw waves.mp4 640x360 "$(waves 214 96 30 12)" "$(waves 240 196 136 74)" "$(waves 248 222 190 132)"

glow='exp(-pow((Y-160-55*sin(X/120+T*PI/2)-18*sin(X/47-T*PI/2))/58,2))'
draw aurora.mp4 640x360 "10+$glow*170*X/W" "16+$glow*(235-130*X/W)" "48+$glow*(110+90*X/W)"

ring='0.5+4*sin(hypot(X-W/2,Y-H/2)/16-T*PI/2)'
ripples() { mix "$ring" "$(mix 'X/W' "$1" "$2")" "$(mix 'X/W' "$3" "$4")"; }
draw ripples.mp4 640x360 "$(ripples 244 250 255 255)" "$(ripples 84 150 130 196)" "$(ripples 120 70 150 110)"
