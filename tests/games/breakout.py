"""Breakout in pygame, as a first game is written: breakout.py SWITCH SEED FRAMES.

The ball is printed while it overlaps. Bricks leave the line as they break, and a lost ball is served again.
"""

import random
import sys

import pygame

SWITCH, SEED, FRAMES = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
LEFT, RIGHT, TOP = pygame.Rect(-20, 0, 20, 700), pygame.Rect(400, 0, 20, 700), pygame.Rect(-20, -20, 440, 20)


def play() -> None:
    dice = random.Random(SEED)
    ball, paddle = pygame.Rect(200, 200, 16, 16), pygame.Rect(150, 400, 80, 20)
    bricks: list[pygame.Rect] = []
    dx, dy, last_frame, had_hit, was_on_the_paddle = 3, 4, FRAMES, False, False
    print(f"level left={LEFT} right={RIGHT} top={TOP}")
    for frame in range(FRAMES):
        if not bricks and ball.top > 200:
            bricks = [pygame.Rect(x, y, 50, 20) for x in range(0, 400, 100) for y in (60, 80)]
        # The robot is often late, so the paddle meets the ball with its side.
        if ball.bottom > paddle.top + 4 or ball.top < 300 and frame % 700 < 350:
            paddle.x += max(-9, min(9, ball.centerx - paddle.centerx))
        ball.move_ip(dx, dy)
        is_on_the_paddle = ball.colliderect(paddle)
        has_hit, bites = is_on_the_paddle, False
        if SWITCH == "missed":
            # The paddle's height is taken for its width.
            has_hit = ball.colliderect(paddle.x, paddle.y, paddle.height, paddle.height)
            bites = not has_hit and dy > 0 and min(ball.clip(paddle).size) > 1
        if has_hit and SWITCH == "jitter":
            bites = was_on_the_paddle and dy < 0
            dy = -dy
        elif has_hit:
            dy = -abs(dy)
            if SWITCH == "sound-pushed":
                ball.bottom = paddle.top
        was_on_the_paddle = is_on_the_paddle
        if ball.collidelist([LEFT, RIGHT]) >= 0:
            dx, has_hit = abs(dx) if ball.x < 200 else -abs(dx), True
        if ball.colliderect(TOP):
            dy, has_hit = abs(dy), True
        if (broken := ball.collidelist(bricks)) >= 0:
            bricks = [brick for brick in bricks if not brick.colliderect(ball)]
            dy, has_hit = -dy if broken % 2 else abs(dy), True
        if ball.top > 480:
            ball.topleft, dx, dy = (dice.randrange(20, 360), 200), dice.choice([-3, -2, 2, 3]), dice.choice([-4, 4])

        if bites and last_frame == FRAMES:
            print("planted at", frame)
            last_frame = frame + 8
        said = {"sound-late": f"hit={had_hit}", "sound-silent": ""}.get(SWITCH, f"hit={has_hit}")
        had_hit = has_hit
        print(f"frame {frame} ball={ball} paddle={paddle}", *(f"brick={brick}" for brick in bricks), said)
        if frame == last_frame:
            return


play()
